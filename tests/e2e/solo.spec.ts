import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { lifeStep, rowsWith } from '../support/reference.ts';
import { expect, seatedAgainstClient, test } from './fixtures.ts';
import { chooseGrid, openSolo, SIZE } from './solo-page.ts';

const GLIDER = [
  [1, 0],
  [2, 1],
  [0, 2],
  [1, 2],
  [2, 2],
];
const drawn = (blue, size = SIZE) => rowsWith(size, { blue });

test('it asks for the size, takes typed cells, and steps, steps back, seeks and resets with the server gone', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive, { width: 5000, height: 9 });
  await expect(user.page.getByRole('alert')).toHaveText(
    'Width must be a whole number from 1 to 4096.',
  );
  await chooseGrid(user, SIZE);
  await user.typeCells('(1,0) (12,1)');
  await expect(user.page.getByRole('alert')).toContainText('Entry 2: (12,1) is off the grid');
  await user.press('Cancel');
  await user.typeCells(GLIDER);
  const boards = [drawn(GLIDER)];
  while (boards.length < 20) boards.push(lifeStep(boards.at(-1), 'dead'));
  await user.press('Step');
  await user.sees(boards[1]);

  await site.halt();
  await user.goTo('17');
  await user.sees(boards[17]);
  await user.press('Step back');
  await user.sees(boards[16]);
  await expect(user.generation).toHaveText('16');
  await expect(user.live).toHaveText('5');
  await user.press('Reset');
  await user.sees(boards[0]);
});

test('a run stops, and says so, on a still board and on a dead one', async ({ site, arrive }) => {
  const user = await openSolo(site, arrive);
  for (const cell of [
    [3, 3],
    [4, 3],
    [3, 4],
  ])
    await user.click(cell);
  await user.press('Run');
  await expect(user.status).toHaveText('Nothing changes after generation 1.');
  await expect(user.button('Run')).toBeVisible();
  await user.sees(
    drawn([
      [3, 3],
      [4, 3],
      [3, 4],
      [4, 4],
    ]),
  );

  await user.press('Clear');
  await user.typeCells('1,1 2,2 3,3');
  await user.press('Run');
  await expect(user.status).toHaveText('Everything has died, at generation 2.');
  await expect(user.generation).toHaveText('2');
});

test('a cycle gives its period and first generation, and asks once', async ({ site, arrive }) => {
  const user = await openSolo(site, arrive);
  await user.typeCells('4,4 5,4 6,4 0,0');
  await user.press('Run');
  await expect(user.page.getByRole('dialog')).toContainText(
    'period 2, from generation 1. Stop here, or go on?',
  );
  await user.press('Go on');
  await expect(user.generation).toHaveText(/\d\d/);
  await user.press('Pause');

  await user.press('Reset');
  await user.press('Run');
  await user.press('Stop');
  await expect(user.generation).toHaveText('3');
  await expect(user.button('Run')).toBeVisible();
});

test('the largest soup runs flat out, and pauses', async ({ site, arrive }) => {
  const user = await openSolo(site, arrive, { width: 4096, height: 4096 });
  await user.press('Soup');
  await user.press('Fill the grid');
  await expect(user.live).toHaveText(/^5,8\d\d,\d{3}$/);
  await user.page.getByLabel('Speed').fill('9');
  await user.press('Run');
  await expect(user.generation).toHaveText(/\d\d/);
  await user.press('Pause');
  const generation = Number((await user.generation.textContent()).replace(',', ''));
  await user.press('Step back');
  await expect(user.generation).toHaveText((generation - 1).toLocaleString('en'));
});

test('resizing keeps the drawing, or asks first', async ({ site, arrive }) => {
  const user = await openSolo(site, arrive);
  await user.typeCells('0,0 11,8');
  await user.press('Grid and rule');
  await chooseGrid(user, { width: 40, height: 20 });
  await user.sees(
    drawn(
      [
        [0, 0],
        [11, 8],
      ],
      { width: 40, height: 20 },
    ),
  );
  await user.press('Grid and rule');
  await chooseGrid(user, { width: 5, height: 5 });
  await expect(user.page.getByRole('dialog')).toContainText('would lose 1 cell');
  await user.press('Cut it');
  await expect(user.live).toHaveText('1');
  await user.press('Undo');
  await expect(user.live).toHaveText('2');
});

test('a bad import leaves the drawing, and a wide one opens on the plane', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive, { width: 48, height: 32 });
  await user.click([5, 5]);
  await user.paste('hello world');
  await expect(user.status).toContainText('"hello world" is not the start of a pattern');
  await user.sees(drawn([[5, 5]], { width: 48, height: 32 }));

  await user.press('Import');
  await user.page.getByLabel('Or paste its text').fill('9000o');
  await user.press('Import text');
  await expect(user.live).toHaveText('9,000');
  await expect(user.status).toContainText('may have been cut short');
  await expect(user.grid).toHaveText('Endless plane, B3/S23');
});

test('patterns come in as text, as a file and by a drop', async ({ site, arrive }) => {
  const size = { width: 3, height: 4 };
  const user = await openSolo(site, arrive, size);
  const { page } = user;
  const ways = [
    async () => {
      await user.press('Import');
      await page.getByLabel('Or paste its text').fill('3o3$3o!');
      await user.press('Import text');
    },
    async () => {
      await user.press('Import');
      await page.locator('[type=file]').setInputFiles({
        name: 'a.gz',
        mimeType: 'application/gzip',
        buffer: gzipSync('x = 3, y = 4\n3o3$3o!'),
      });
    },
    async () => {
      const dataTransfer = await page.evaluateHandle(() => {
        const transfer = new DataTransfer();
        transfer.items.add(new File(['OOO\n\n\nOOO'], 'a.cells'));
        return transfer;
      });
      await user.canvas.dispatchEvent('drop', { dataTransfer });
    },
  ];
  for (const way of ways) {
    await way();
    await user.sees(['AAA', '...', '...', 'AAA']);
    await user.press('Clear');
    await expect(user.live).toHaveText('0');
  }
});

test('two-colour work survives a reload, and goes out as a file and a link', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive);
  const { page } = user;
  await user.press('Grid and rule');
  await page.getByRole('combobox').selectOption('P2life');
  await page.getByLabel('Edges wrap around').check();
  await user.press('Use this grid');
  await user.typeCells('1,1 2,1 3,1');
  await user.press('Draw orange');
  await user.typeCells('7,4 8,4 9,4');
  await user.press('Step');
  const rows = rowsWith(SIZE, {
    blue: [
      [2, 0],
      [2, 1],
      [2, 2],
    ],
    orange: [
      [8, 3],
      [8, 4],
      [8, 5],
    ],
  });
  await user.sees(rows);
  await user.saved();
  await page.reload();
  await user.sees(rows);
  await expect(user.generation).toHaveText('1');

  await user.press('Export');
  const [file] = await Promise.all([page.waitForEvent('download'), user.press('Save file')]);
  expect(readFileSync(await file.path(), 'utf8')).toBe(
    '#CXRLE Gen=1\n#N My drawing\nx = 12, y = 9, rule = P2life:T12,9\n2.A$2.A$2.A$8.B$8.B$8.B!\n',
  );
  const friend = await arrive(await page.getByLabel('Share link').inputValue());
  await expect(friend.page.getByTestId('grid')).toHaveText('12×9 torus, P2life');
  await friend.sees(rows);
});

test('the library is searched', async ({ site, arrive }) => {
  const user = await openSolo(site, arrive);
  await user.press('Library');
  await user.page.getByLabel('Search').fill('period 30');
  await expect(user.page.locator('.library button')).toHaveText([/Gosper/, /Queen bee/]);
  await user.press(/Gosper/);
  await expect(user.live).toHaveText('36');
});

test('in a match, a pasted pattern becomes a stamp', async ({ site, arrive }) => {
  const { player } = await seatedAgainstClient(site, arrive);
  await player.paste('40o!');
  await expect(player.status).toHaveText('The pasted pattern has 40 cells, and your budget is 36.');
  await player.paste('#N Mine\nbo$2bo$3o!');
  await expect(player.page.getByText('Mine.')).toBeVisible();
  await player.click([1, 1]);
  await player.sees(drawn(GLIDER, { width: 48, height: 32 }));
});

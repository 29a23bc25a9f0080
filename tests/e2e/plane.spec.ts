import { readFileSync } from 'node:fs';
import { expect, seatedAgainstClient, test } from './fixtures.ts';
import { Person } from './person.ts';
import { atSolo, openPlane, openSolo } from './solo-page.ts';

const GLIDER = '(1,0) (2,1) (0,2) (1,2) (2,2)';

test('library patterns open on the plane, and end on their true numbers', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive);
  for (const [name, generation, shown, live] of [
    [/^Acorn/, '5206', '5,206', '633'],
    [/^R-pentomino/, '1,103', '1,103', '116'],
    [/^Gosper/, '1e6', '1,000,000', '166,713'],
  ]) {
    await user.pick(name);
    await expect(user.grid).toHaveText('Endless plane, B3/S23');
    await user.goTo(generation);
    await expect(user.generation).toHaveText(shown);
    await expect(user.live).toHaveText(live);
    await user.press('Clear');
    await expect(user.live).toHaveText('0');
  }
});

test('steps of 2^k go on and back, and a followed glider is drawn and edited past 2^53', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive);
  await user.typeCells(GLIDER);
  for (let times = 0; times < 3; times++) await user.press('Longer steps');
  await user.press('Step');
  await user.sees(['.....', '.....', '...A.', '....A', '..AAA']);
  await user.page.getByLabel('Follow').check();
  await user.goTo('2^70');
  await user.press('Step back');
  await expect(user.generation).toHaveText((2n ** 70n - 8n).toLocaleString('en'));
  await user.hover([0, 0]);
  await expect(user.page.locator('.pointed')).toHaveText(/^\(2951479051793528258\d\d,/);
  await user.click([9, 9]);
  await expect(user.live).toHaveText('6');
  await user.identifies('no still life, oscillator or spaceship');
});

test('two gliders are made to collide by selecting, copying and rotating', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await user.typeCells(GLIDER);
  await user.press('Select');
  await user.drag([0, 0], [2, 2]);
  await user.identifies(
    'A spaceship of period 4, going south-east at c/4. Its apgcode is xq4_153.',
  );
  await user.press('Copy');
  await expect(user.status).toHaveText('Copied as RLE.');
  expect(await user.page.evaluate(() => navigator.clipboard.readText())).toBe(
    'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n',
  );
  await user.press('Paste');
  await expect(user.status).toContainText('should go');
  await user.click([6, 1]);
  await expect(user.live).toHaveText('10');
  await user.drag([5, 0], [7, 2]);
  await user.press('Rotate');
  await user.press('Rotate');
  await user.drag([6, 1], [7, 7]);
  await user.sees([
    '.A.......',
    '..A......',
    'AAA......',
    '.........',
    '.........',
    '.........',
    '......AAA',
    '......A..',
    '.......A.',
  ]);
  await user.goTo('100');
  await expect(user.status).toHaveText(/Everything has died/);
});

test('a selection is made, moved, flipped, filled and deleted by keys alone', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive, { width: 5, height: 3 });
  await user.typeCells('2,1 3,1 2,2');
  const keys = async (text) => {
    for (const key of text.split(' ')) await user.page.keyboard.press(key);
  };
  await user.sees(['.....', '..AA.', '..A..']);
  await keys('s b Enter ArrowRight ArrowDown Enter f');
  await user.sees(['.....', '..AA.', '...A.']);
  await keys('Enter ArrowDown ArrowRight ArrowUp Enter');
  await user.sees(['...AA', '....A', '.....']);
  await keys('i');
  await user.sees(['...AA', '...AA', '.....']);
  await keys('Delete');
  await expect(user.live).toHaveText('0');
});

test('by touch, two taps select and two more move; and no cell is lost off a grid', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, (url) => arrive(url, { hasTouch: true }), {
    width: 5,
    height: 3,
  });
  await user.typeCells('0,0 1,0');
  await user.press('Select');
  for (const cell of [
    [0, 0],
    [1, 0],
    [0, 0],
    [4, 1],
  ])
    await user.tap(cell);
  await expect(user.status).toHaveText('That would put cells off the grid.');
  for (const cell of [
    [0, 0],
    [3, 2],
  ])
    await user.tap(cell);
  await user.sees(['.....', '.....', '...AA']);
});

test('a match has the same selection tools, held to its rules', async ({ site, arrive }) => {
  const { player } = await seatedAgainstClient(site, arrive);
  await player.typeCells('1,1 2,1 3,1 1,0');
  await player.press('Select');
  for (const cell of [
    [1, 0],
    [3, 2],
  ])
    await player.click(cell);
  await player.press('Rotate');
  await player.sees(['..AA.', '..A..', '..A..']);
  for (const cell of [
    [2, 1],
    [40, 1],
  ])
    await player.click(cell);
  await expect(player.status).toHaveClass(/warning/);
  await player.press('Cut');
  await expect(player.budget).toContainText('36 of');
  await player.press('Paste');
  await expect(player.page.getByText('Your pattern.')).toBeVisible();
  await player.click([1, 1]);
  await player.sees(['AA...', 'A....', 'A....']);
});

test('a library pattern floats over a drawing, and can be turned, added or opened alone', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive, { width: 7, height: 3 });
  await user.click([0, 0]);
  await expect(user.live).toHaveText('1');
  await user.pick(/^Glider.*speed c\/4/);
  await user.press('Flip');
  await user.click([4, 1]);
  await user.sees(['A...A..', '...A...', '...AAA.']);
  await expect(user.grid).toHaveText('7×3, B3/S23');
  await user.pick(/^Blinker/);
  await user.press('Open it alone');
  await expect(user.grid).toHaveText('Endless plane, B3/S23');
  await user.press('Drawings');
  await user.page.getByLabel('Name of the one in view').fill('<b>Mine');
  await user.press(/^My drawing/);
  await expect(user.live).toHaveText('6');
  await user.press('Drawings');
  await user.press(/^<b>Mine/);
  await expect(user.live).toHaveText('3');
});

test('a macrocell of trillions of cells opens, is stored and is saved, but not as plaintext', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive);
  const levels = Array.from({ length: 30 }, (_, at) => `${at + 4}${` ${at + 1}`.repeat(4)}`);
  await user.paste(['[M2]', '**$**$', ...levels].join('\n'));
  const cells = (4n ** 31n).toLocaleString('en');
  await expect(user.live).toHaveText(cells);
  await user.saved();
  await user.page.reload();
  await expect(user.live).toHaveText(cells);
  await user.identifies('A still life.');
  await user.press('Export');
  await user.page.getByLabel('Or a file').selectOption('plaintext');
  await user.press('Save file');
  await expect(user.page.getByRole('alert')).toContainText('Use macrocell.');
  await user.page.getByLabel('Or a file').selectOption('macrocell');
  const [file] = await Promise.all([user.page.waitForEvent('download'), user.press('Save file')]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/^\[M2\].*\n33 30 30 30 30\n$/s);
});

test('Pause answers in the midst of a step that would never end', async ({ site, arrive }) => {
  const user = await openPlane(site, arrive);
  await user.paste('x = 3, y = 3, rule = B2/S\n2o$obo$bo!');
  await expect(user.live).toHaveText('5');
  await user.goTo('2^40');
  await expect(user.status).toContainText('Going to generation');
  await user.press('Pause');
  await user.press('Step');
  await expect(user.generation).toHaveText('1');
});

test('a long step names the very generation at which a pattern died or came to rest', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive);
  await user.paste('x = 8, y = 3\n6bo$2o$bo3b3o!');
  for (let times = 0; times < 8; times++) await user.press('Longer steps');
  await user.press('Select');
  await user.press('Run');
  await expect(user.status).toHaveText('Everything has died, at generation 130.');
  await user.press('Clear');
  await user.typeCells('0,0 1,0 2,0 3,0');
  await user.press('Run');
  await expect(user.status).toHaveText('Nothing changes after generation 2.');
});

test('all that is cut is pasted back into the same drawing, on the same grid', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive, { width: 5, height: 3 });
  await user.typeCells('0,0 1,0 2,0');
  await expect(user.live).toHaveText('3');
  await user.page.keyboard.press('Control+A');
  await user.press('Cut');
  await expect(user.live).toHaveText('0');
  await user.paste('x = 3, y = 1, rule = B3/S23\r\n3o!\r\n');
  await expect(user.status).toContainText('should go');
  await user.click([3, 2]);
  await user.sees(['.....', '.....', '..AAA']);
});

test('a library pattern floats over an empty grid whose rule was chosen', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive);
  await user.paste('x = 1, y = 1, rule = B36/S23:T9,9\no!');
  await expect(user.live).toHaveText('1');
  await user.press('Clear');
  await user.pick(/^Blinker/);
  await expect(user.status).toContainText('should go');
  await user.click([4, 4]);
  await expect(user.live).toHaveText('3');
  await expect(user.grid).toHaveText('9×9 torus, B36/S23');
});

test('a file keeps its name, author and comments through an edit and a reload', async ({
  site,
  arrive,
}) => {
  const user = await openPlane(site, arrive);
  await user.paste('#N Pair\n#O Somebody\n#C A remark.\nx = 2, y = 1\n2o!');
  await expect(user.live).toHaveText('2');
  await user.typeCells('2,0');
  await expect(user.live).toHaveText('3');
  await user.saved();
  await user.page.reload();
  await user.press('Export');
  const [file] = await Promise.all([user.page.waitForEvent('download'), user.press('Save file')]);
  expect(file.suggestedFilename()).toBe('Pair.rle');
  expect(readFileSync(await file.path(), 'utf8')).toBe(
    '#N Pair\n#O Somebody\n#C A remark.\nx = 3, y = 1, rule = B3/S23\n3o!\n',
  );
});

test('another tab’s name and cells outlive a reopening and an undo in this one', async ({
  site,
  arrive,
}) => {
  const user = await openSolo(site, arrive);
  await user.typeCells('1,1');
  await expect(user.live).toHaveText('1');
  await user.saved();
  const other = atSolo(new Person(await user.page.context().newPage()));
  await other.page.goto(`${site.root}solo`);
  await other.typeCells('5,5 6,5');
  await expect(other.live).toHaveText('3');
  await other.press('Drawings');
  await other.page.getByLabel('Name of the one in view').fill('Theirs');
  await other.press('Close');
  await other.saved();

  await user.press('Drawings');
  await user.press('New drawing');
  await user.press('Drawings');
  await user.press(/^Theirs/);
  await expect(user.live).toHaveText('3');
  await user.press('Undo');
  await user.press('Undo');
  await expect(user.live).toHaveText('1');
  await user.saved();
  await user.press('Drawings');
  await expect(user.page.getByLabel('Name of the one in view')).toHaveValue('Theirs (copy)');
  await user.press(/^Theirs/);
  await expect(user.live).toHaveText('3');
});

import { lineBetween } from '../../shared/patterns/shape.ts';
import { pentominoAt } from '../support/openings.ts';
import { count, referenceDuel, rowsWith } from '../support/reference.ts';
import { expect, PHONE, seatedAgainstClient, test } from './fixtures.ts';
import { Person } from './person.ts';

const SIZE = { width: 48, height: 32 };
const drafted = (blue) => rowsWith(SIZE, { blue });

test('after a reload the seat, the cells and the clock are the same', async ({ site, arrive }) => {
  const { player, rival } = await seatedAgainstClient(site, arrive);
  const cells = lineBetween([2, 2], [11, 11]);
  for (const cell of cells) await player.click(cell);
  await player.saved();
  await site.clock.advance(rival.view.deadline - site.clock.now() - 45_000);
  // The page counts down by `performance.now`, so stopping that too keeps the time that it first shows.
  await player.page.clock.setFixedTime(0);
  await player.page.addInitScript(() => (performance.now = () => 0));
  await player.page.reload();
  await player.sees(drafted(cells));
  await expect(player.page.getByTestId('player-blue')).toContainText('you');
  await expect(player.page.getByRole('timer')).toHaveText('0:45');
});

test('a duplicated tab follows the same seat, and leaves the other free', async ({
  site,
  arrive,
}) => {
  const first = await arrive(site.root);
  await first.press('Play a friend');
  await expect(first.budget).toBeVisible();
  await first.click([3, 3]);
  const second = new Person(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.sees(drafted([[3, 3]]));
  await second.click([5, 5]);
  await first.sees(
    drafted([
      [3, 3],
      [5, 5],
    ]),
  );
  expect(
    (await site.request(`api/rooms/${first.page.url().split('/').at(-1)}`)).body.seats.orange,
  ).toBeNull();
});

test('a drag in one event and back draws every square once, as one undo step', async ({
  site,
  arrive,
}) => {
  const { player } = await seatedAgainstClient(site, arrive);
  await player.hover([2, 5]);
  await player.page.mouse.down();
  await player.hover([20, 5]);
  await player.hover([2, 5]);
  await player.page.mouse.up();
  await player.sees(drafted(lineBetween([2, 5], [20, 5])));
  await expect(player.budget).toHaveText('17 of 36 cells left');
  await player.press('Undo');
  await player.sees(drafted([]));
  await expect(player.button('Undo')).toBeDisabled();
  await player.page.keyboard.press('Control+Shift+Z');
  await expect(player.budget).toHaveText('17 of 36 cells left');
});

test('at a pixel ratio of 1.5, zoomed and scrolled, a click changes the square under the pointer', async ({
  site,
  arrive,
}) => {
  const options = { deviceScaleFactor: 1.5, viewport: { width: 481, height: 521 } };
  const { room, player } = await seatedAgainstClient(
    site,
    arrive,
    { width: 24, height: 16 },
    options,
  );
  const { page } = player;
  const corners = [
    [0, 0],
    [10, 0],
    [0, 15],
    [10, 15],
  ];
  await page.evaluate(() => scrollTo(0, 37));
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(30);

  for (const corner of corners) {
    await player.press('Fit the board');
    await player.hover(corner);
    const before = await player.canvas.getAttribute('data-camera');
    await page.mouse.wheel(0, -200);
    await expect(player.canvas).not.toHaveAttribute('data-camera', before);
    const { x, y } = await player.pointOf(corner);
    const underPointer = () =>
      page.screenshot({ clip: { x: x - 1, y: y - 1, width: 2, height: 2 } });
    await page.mouse.move(0, 0);
    const empty = await underPointer();
    await page.mouse.click(x, y);
    await page.mouse.move(0, 0);
    await expect.poll(async () => (await underPointer()).equals(empty)).toBe(false);
  }
  await player.saved();
  expect((await site.storedRoom(room)).drafts.blue.cells).toEqual(corners);
});

test('a stamp shows a ghost, turns and flips', async ({ site, arrive }) => {
  const { player } = await seatedAgainstClient(site, arrive);
  await player.press(/^Hide the forecast/);
  await player.press(/^Glider/);
  await player.hover([5, 5]);
  const around = async () => (await player.pixels(SIZE)).slice(4, 7).map((row) => row.slice(4, 7));
  await expect.poll(around).toEqual(['.a.', '..a', 'aaa']);
  await player.page.keyboard.press('r');
  await expect.poll(around).toEqual(['a..', 'a.a', 'aa.']);
  await player.press('Flip');
  await player.click([5, 5]);
  await expect.poll(around).toEqual(['..A', 'A.A', '.AA']);
});

test('a refused cell, stamp or typed entry says why, and nothing is lost', async ({
  site,
  arrive,
}) => {
  const { player } = await seatedAgainstClient(site, arrive, { cells: 6 });
  await player.click([30, 4]);
  await expect(player.status).toHaveText('(30,4) is outside your home zone (columns 0 to 22).');
  await player.press(/^Glider/);
  await player.click([5, 5]);
  await player.typeCells('20,20');
  await player.click([12, 12]);
  await expect(player.status).toHaveText(
    'That makes 11 cells, and your budget is 6. To move a stamp, press it.',
  );

  await player.typeCells('(1,1) (40,2)');
  await expect(player.page.getByRole('alert')).toContainText(
    'Entry 2: (40,2) is outside your home zone',
  );
  const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  expect(await player.page.getByLabel('Cells, as (x,y)').evaluate(selected)).toBe('(40,2)');
  await player.press('Cancel');
  await player.press('Draw');
  await player.click([2, 1]);
  await expect(player.status).toContainText('You have placed all 6 cells.');
});

test('the last cell of the budget follows a drag', async ({ site, arrive }) => {
  const { player } = await seatedAgainstClient(site, arrive, { cells: 3 });
  await player.typeCells('1,1 2,1');
  for (const [from, to] of [
    [
      [5, 5],
      [9, 9],
    ],
    [
      [1, 1],
      [3, 8],
    ],
  ]) {
    await player.hover(from);
    await player.page.mouse.down();
    await player.hover(to);
    await player.page.mouse.up();
  }
  await player.sees(
    drafted([
      [2, 1],
      [9, 9],
      [3, 8],
    ]),
  );
});

test('by touch: tap, random fill, erase and clear', async ({ site, arrive }) => {
  const { player } = await seatedAgainstClient(site, arrive, {}, PHONE);
  await player.tap([7, 7]);
  await expect(player.budget).toHaveText('35 of 36 cells left');
  await player.press('Random fill');
  await expect(player.budget).toHaveText('0 of 36 cells left');
  await player.press('Erase');
  await player.tap([7, 7]);
  await expect(player.budget).toHaveText('1 of 36 cells left');
  await player.press('Clear');
  await expect(player.button('Lock in')).toBeDisabled();
});

test('a test run plays the draft alone, tells nobody, and gives the draft back', async ({
  site,
  arrive,
}) => {
  const { player, rival } = await seatedAgainstClient(site, arrive, { generations: 12 });
  const blue = pentominoAt(10, 10);
  await player.typeCells(blue);
  const heard = rival.transcript.length;
  await player.press('Test run');
  const { boards, territory } = referenceDuel({ ...SIZE, generations: 12 }, { blue });
  await expect(player.status).toContainText(
    `${count(boards[12], 'A')} cells alive, and ${count(territory, 'A')} squares claimed`,
  );
  await player.sees(boards[12], territory);
  await player.press('Stop test');
  await player.sees(drafted(blue));
  await rival.flush();
  expect(rival.transcript).toHaveLength(heard);
});

import { centredOn, flipped, rotated, shifted } from '../../shared/patterns/shape.ts';
import { R_PENTOMINO } from '../../shared/patterns/stamps.ts';
import { signed } from '../../shared/text/quantities.ts';
import { LIVELY } from '../support/openings.ts';
import { referenceDuel, referenceForecast } from '../support/reference.ts';
import { SEED } from '../support/site.ts';
import { expect, PHONE, seatedAgainstClient, test, whileTimePasses } from './fixtures.ts';
import { inspect } from './inspect.ts';

const CAMPAIGN = { mode: 'campaign', width: 48, height: 32, generations: 30 };
/** The R-pentomino as blue's palette has it, facing right. */
const STAMP = flipped(R_PENTOMINO.cells);
const stampAt = (cell) => centredOn(STAMP, cell);
const gainOf = (cells, before?) => signed(referenceForecast(CAMPAIGN, 'blue', cells, before).gain);

async function startPractice(player) {
  await player.unfold();
  await player.page.getByLabel('Practice').check();
  await player.press('Play the computer');
}

async function savedDraft(site, room, player) {
  await player.saved();
  return (await site.storedRoom(room)).drafts.blue.cells;
}

test("the forecast follows the pointer's ghost, with the plain rules' number and squares", async ({
  site,
  arrive,
}) => {
  const { player, rival } = await seatedAgainstClient(site, arrive, CAMPAIGN);
  await expect(player.forecast).toHaveText('+0');
  await player.press(/^R-pentomino/);
  for (const cell of [
    [2, 2],
    [12, 16],
    [20, 28],
  ]) {
    await player.hover(cell);
    await expect(player.forecast).toHaveText(gainOf(stampAt(cell)));
  }
  await player.hover([30, 16]);
  await expect(player.forecast).toHaveText('+0');

  await player.click([8, 14]);
  await player.budget.hover();
  const { signs } = referenceForecast(CAMPAIGN, 'blue', stampAt([8, 14]));
  const marked = async () =>
    (await player.pixels({ width: 23, height: 32 })).map((row) => row.replace(/a/gi, '+'));
  await expect.poll(marked).toEqual(signs.map((row) => row.slice(0, 23)));
  await inspect(player, 'forecast opening');

  await player.press('Clear');
  await player.lockIn(LIVELY.blue);
  await rival.place(LIVELY.orange, true);
  await whileTimePasses(site, player.budget.getByText('of 8'));
  // What the enemy places in secret changes nothing.
  await rival.place(stampAt([28, 12]));
  const before = referenceDuel(CAMPAIGN, LIVELY, SEED);
  const gains = [];
  for (let x = 8; x < 23; x++) {
    if (before.boards.at(-1)[10][x] !== '.') continue;
    await player.hover([x, 10]);
    gains.push(gainOf([[x, 10]], before));
    await expect(player.forecast).toHaveText(gains.at(-1));
  }
  expect(new Set(gains.map((gain) => gain[0]))).toEqual(new Set('+−'));
  await player.press(/^R-pentomino/);
  await player.hover([20, 18]);
  await inspect(player, 'forecast round 2');
});

test('by touch, the forecast follows a dragged stamp, which can be picked up and turned', async ({
  site,
  arrive,
}) => {
  const { room, player } = await seatedAgainstClient(site, arrive, CAMPAIGN, PHONE);
  await player.button(/^R-pentomino/).tap();
  const touch = await player.touches();
  await touch('Start', 0, await player.pointOf([3, 3]));
  for (const [at, cell] of [
    [6, 20],
    [15, 12],
  ].entries()) {
    await touch('Move', 200 + at * 200, await player.pointOf(cell));
    await expect(player.forecast).toHaveText(gainOf(stampAt(cell)));
  }
  await expect(player.budget).toHaveText('36 of 36 cells left');
  await touch('End', 600);
  await expect(player.budget).toHaveText('31 of 36 cells left');

  await player.budget.tap();
  await player.tap([15, 12]);
  await expect(player.status).toContainText('R-pentomino, picked up');
  await player.button('Rotate').tap();
  const turned = centredOn(rotated(STAMP), [15, 12]);
  await expect(player.forecast).toHaveText(gainOf(turned));
  expect(await savedDraft(site, room, player)).toEqual(turned);
  await inspect(player, 'picked up');
  await player.button('Remove').tap();
  await expect(player.budget).toHaveText('36 of 36 cells left');
});

test('by keyboard, the forecast follows the cursor and is spoken, and a stamp can be moved', async ({
  site,
  arrive,
}) => {
  const { room, player } = await seatedAgainstClient(site, arrive, CAMPAIGN);
  const { page } = player;
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const spoken = page.getByTestId('spoken-forecast');
  await keys('1', 'b', 'ArrowRight');
  await expect(page.getByTestId('spoken')).toContainText('(13,16)');
  await expect(spoken).toHaveText(`Placed here: ${gainOf(stampAt([13, 16]))}.`);
  await keys('Enter');
  await expect(spoken).toHaveText(`Your draft: ${gainOf(stampAt([13, 16]))}.`);

  await keys('Enter', 'Shift+ArrowUp', 'Shift+ArrowUp', 'f');
  const moved = centredOn(flipped(STAMP), [13, 6]);
  await expect(spoken).toHaveText(`Placed here: ${gainOf(moved)}.`);
  // Until it is put down it counts where it was, should the clock run out.
  expect(await savedDraft(site, room, player)).toEqual(stampAt([13, 16]));
  await keys('Enter');
  await expect.poll(() => savedDraft(site, room, player)).toEqual(moved);
  await keys('Enter', 'Delete');
  await expect(player.budget).toHaveText('36 of 36 cells left');
});

test('a stamp is dragged elsewhere even after a reload, and one press returns to the best try', async ({
  site,
  arrive,
}) => {
  const { room, player } = await seatedAgainstClient(site, arrive, CAMPAIGN);
  const { page } = player;
  await player.press(/^R-pentomino/);
  await player.click([15, 16]);
  await player.saved();
  await page.reload();
  await player.hover([15, 15]);
  await page.mouse.down();
  await player.hover([1, 0]);
  await page.mouse.up();
  const cornered = shifted(stampAt([15, 16]), -14, -15);
  await expect.poll(() => savedDraft(site, room, player)).toEqual(cornered);
  await player.press(`Best ${gainOf(stampAt([15, 16]))}`);
  await expect.poll(() => savedDraft(site, room, player)).toEqual(stampAt([15, 16]));
  await player.press('Undo');
  await expect.poll(() => savedDraft(site, room, player)).toEqual(cornered);
});

test('a place that was only swept over counts as a try, and Delete removes a stamp picked up', async ({
  site,
  arrive,
}) => {
  const { room, player } = await seatedAgainstClient(site, arrive, CAMPAIGN);
  await player.press(/^R-pentomino/);
  for (const cell of [
    [1, 1],
    [15, 8],
    [1, 30],
  ])
    await player.hover(cell);
  await player.press(`Best ${gainOf(stampAt([15, 8]))}`);
  await expect.poll(() => savedDraft(site, room, player)).toEqual(stampAt([15, 8]));
  await player.click([15, 8]);
  await player.page.keyboard.press('Delete');
  await expect(player.budget).toHaveText('36 of 36 cells left');
});

test('the forecast can be hidden for good, and a room can turn it off', async ({
  site,
  arrive,
}) => {
  const { player } = await seatedAgainstClient(site, arrive, CAMPAIGN);
  const signs = async () => (await player.pixels({ width: 23, height: 32 })).join('').includes('a');
  await player.typeCells(LIVELY.blue);
  await player.saved();
  await expect.poll(signs).toBe(true);
  await player.press(/^Hide the forecast/);
  await expect.poll(signs).toBe(false);
  await player.page.reload();
  await player.press('Show the forecast');
  await expect(player.forecast).toHaveText(gainOf(LIVELY.blue));
  await expect(player.button('Hint')).toBeHidden();

  await player.page.goto(site.urlOf(await site.createRoom({ forecast: false })));
  await player.press('Play as blue');
  await player.typeCells(LIVELY.blue);
  await player.pointOf([0, 0]);
  expect([await signs(), await player.button(/forecast/).count()]).toEqual([false, 0]);
});

test('on the largest board the forecast comes in slices, and is the same', async ({
  site,
  arrive,
}) => {
  const settings = { width: 128, height: 128, generations: 60 };
  const { player } = await seatedAgainstClient(site, arrive, settings);
  await player.typeCells(LIVELY.blue);
  await expect(player.forecast).toHaveText(
    signed(referenceForecast(settings, 'blue', LIVELY.blue).gain),
  );
});

test('against the computer, a hint is a legal draft that gains, and can be undone', async ({
  site,
  arrive,
}) => {
  const player = await arrive(site.root);
  await startPractice(player);
  await player.typeCells('1,1');
  await player.press('Hint');
  await expect(player.status).toContainText('Undo brings yours back');
  await expect(player.forecast).toHaveText(/^\+[3-9]\d\d$/);
  await player.saved();
  await player.press('Undo');
  await expect(player.budget).toHaveText('35 of 36 cells left');
});

test('with Select in hand, the I key fills the selection and asks for no hint', async ({
  site,
  arrive,
}) => {
  const player = await arrive(site.root);
  await startPractice(player);
  await player.typeCells('1,1 3,2');
  await player.press('Select');
  await player.page.keyboard.press('Control+A');
  await player.page.keyboard.press('i');
  await expect(player.budget).toHaveText('30 of 36 cells left');
});

import { LESSONS, marked } from '../../client/help/lessons.ts';
import { LIVELY } from '../support/openings.ts';
import { expect, PHONE, seatedAgainstClient, test, whileTimePasses } from './fixtures.ts';

const SIZE = { width: 13, height: 8 };

test('each lesson of How to play does what it says', async ({ site, arrive }) => {
  const user = await arrive(site.root);
  await user.press('How to play');
  const dialog = user.page.getByRole('dialog');
  user.canvas = dialog.locator('canvas');
  const shows = (cell, mark) =>
    expect.poll(async () => (await user.pixels(SIZE))[cell[1]][cell[0]]).toBe(mark);
  const checks = {
    Birth: () => shows([6, 4], 'A'),
    Survival: () => Promise.all([shows([9, 2], 'A'), shows([2, 2], '.')]),
    Enemies: () =>
      expect
        .poll(async () => (await user.pixels(SIZE)).join('').replace(/[^AB]/g, ''))
        .toBe('AAAAAA'),
    Territory: () => expect(dialog).toContainText(/Blue holds [2-9]\d squares, and orange 5\./),
    'The forecast': () => expect(dialog).toContainText(/Blue holds [2-9]\d squares/),
  };
  for (const lesson of LESSONS) {
    await expect(dialog).toContainText(lesson.task);
    for (const cell of marked(lesson, '?')) await user.click(cell);
    await expect(dialog).toContainText(lesson.outcome);
    await user.press('Run');
    await checks[lesson.title]();
    await expect(dialog).toContainText(lesson.result);
    await user.press(/^(Next|Done)$/);
  }
  await expect(dialog).toBeHidden();
});

test("a lesson's prompt follows its board, a drag draws, and Back keeps the focus", async ({
  site,
  arrive,
}) => {
  const user = await arrive(site.root);
  const { page } = user;
  await user.press('How to play');
  user.canvas = page.locator('dialog canvas');
  const prompt = page.getByRole('dialog').getByRole('status');
  await user.click([5, 3]);
  await expect(prompt).toContainText('needs a cell on each marked square. Marked: (5,3) (5,4)');
  await user.click([0, 0]);
  await expect(prompt).toContainText('a shape of your own');
  await user.press('Run');
  await expect(prompt).toContainText('You have 0 cells left');

  await user.press('Next');
  await user.press('Next');
  await user.hover([5, 2]);
  await page.mouse.down();
  await user.hover([5, 4]);
  await page.mouse.up();
  await expect(prompt).toHaveText(LESSONS[2].outcome);

  await user.button('Back').focus();
  for (const title of ['Survival', 'Birth', 'Birth']) {
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await expect(user.button('Back')).toBeFocused();
  }
});

test('a draft that would die out is pointed out before it is locked in, with a stamp to use', async ({
  site,
  arrive,
}) => {
  const { player, rival } = await seatedAgainstClient(site, arrive, { cells: 6 });
  await player.typeCells('1,1 5,5 9,9');
  await expect(player.status).toContainText('would die out at once');
  await player.press('Lock in');
  await player.press('Use this stamp');
  await player.click([10, 10]);
  await expect(player.budget).toHaveText('1 of 6 cells left');
  await player.press('Undo');
  await player.press('Undo');
  await expect(player.budget).toHaveText('3 of 6 cells left');
  await player.press('Lock in');
  await player.press('Lock in anyway');
  await rival.until(({ view }) => view.seats.blue.locked);
});

test('in a test run and in a replay, pointing at a square tells its fate', async ({
  site,
  arrive,
}) => {
  const { room, player, rival } = await seatedAgainstClient(site, arrive, { generations: 4 });
  await player.typeCells('4,5 5,5 6,5');
  await player.press('Test run');
  await expect(player.status).toContainText('Test run over');
  await player.press('Step back');
  await player.hover([4, 5]);
  await expect(player.page.getByText('Born blue: it has exactly 3 blue neighbours.')).toBeVisible();
  await player.press('Lock in');
  await rival.place(LIVELY.orange, true);
  await whileTimePasses(site, player.result);

  const viewer = await arrive(site.urlOf(room), PHONE);
  await expect(viewer.button('Replay')).toBeAttached();
  await viewer.tap([4, 5]);
  await expect(viewer.page.getByText('This blue cell dies of loneliness')).toBeVisible();
});

test('a tap pauses a test run, and leaves no mark once that is over', async ({ site, arrive }) => {
  const { player } = await seatedAgainstClient(site, arrive, { generations: 2000 }, PHONE);
  await player.typeCells('4,5 5,5 6,5');
  await player.press('Test run');
  await player.tap([10, 10]);
  await expect(player.button('Play')).toBeVisible();
  await player.press('Stop test');
  await player.pointOf([10, 10]);
  const pixels = await player.pixels({ width: 20, height: 20 });
  expect([pixels[5][5], pixels[10][10]]).toEqual(['A', pixels[10][12]]);
});

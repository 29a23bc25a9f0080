import { LESSONS } from '../../client/help/lessons.ts';
import { LIVELY } from '../support/openings.ts';
import { expect, PHONE, seatedAgainstClient, test, whileTimePasses } from './fixtures.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

/** It runs in the page. */
const overflowOf = (element) => element.scrollHeight - element.clientHeight;

async function openLessons(site, arrive, device?) {
  const user = await arrive(site.root, device);
  await user.press('How to play');
  const dialog = user.page.getByRole('dialog');
  user.canvas = dialog.locator('canvas');
  return { user, dialog, prompt: dialog.getByRole('status') };
}

test('the lessons can be passed on a small phone with no scrolling, and lead to the drill', async ({
  site,
  arrive,
}) => {
  const { user, dialog, prompt } = await openLessons(site, arrive, SMALL_PHONE);
  const aims = {
    'Take land': () => user.tap([8, 10]),
    async 'Aim at new land'() {
      await user.tap([12, 6]);
      await user.press('Rotate');
      await user.press('Rotate');
    },
    'Give it room': () => user.tap([12, 14]),
    async 'Spread out'() {
      await user.tap([8, 4]);
      await user.tap([8, 15]);
    },
    async 'Three test runs'() {
      await user.tap([12, 6]);
      await user.press('Test (3)');
      await expect(prompt).toContainText('It would gain +95');
      await expect(user.button('Test (2)')).toBeVisible();
    },
  };
  for (const lesson of LESSONS) {
    await expect(prompt).toHaveText(lesson.task);
    await aims[lesson.title]();
    await user.press('Run');
    await expect(prompt).toContainText(lesson.success);
    expect(await dialog.evaluate(overflowOf)).toBe(0);
    if (lesson !== LESSONS.at(-1)) await user.press('Next');
  }
  await dialog.getByRole('link', { name: 'Try the drill' }).click();
  await expect(user.page.getByRole('heading', { name: 'Which is better?' })).toBeVisible();
});

test('a lesson explains a refusal and a miss, and Back keeps the focus', async ({
  site,
  arrive,
}) => {
  const { user, prompt } = await openLessons(site, arrive);
  await user.press('Next');
  await user.click([25, 10]);
  await expect(prompt).toContainText('It does not fit there');
  await user.click([12, 10]);
  await user.press('Run');
  await expect(prompt).toContainText(LESSONS[1].advice);

  await user.button('Back').focus();
  for (let presses = 0; presses < 2; presses++) {
    await user.page.keyboard.press('Enter');
    await expect(user.page.getByRole('heading', { name: LESSONS[0].title })).toBeVisible();
    await expect(user.button('Back')).toBeFocused();
  }
});

test('the drill fits a small phone, takes a tap or a key, and keeps the best streak', async ({
  site,
  arrive,
}) => {
  const user = await arrive(`${site.root}drill`, SMALL_PHONE);
  const { page } = user;
  const [status, streak] = [page.getByRole('status'), page.getByTestId('streak')];
  let isRight = false;
  // The questions are random, so the same choice is made until it is the right one.
  while (!isRight) {
    await expect(status).toContainText('Press the move');
    await user.button(/^A/).tap();
    await expect(status).toContainText(/(Right, A|No, B) is better/);
    isRight = (await status.textContent()).startsWith('Right');
    await expect(streak).toHaveText(isRight ? 'Streak 1 · Best 1' : 'Streak 0 · Best 0');
    expect(await page.locator('html').evaluate(overflowOf)).toBe(0);
    await user.press('Next');
  }
  await page.reload();
  await expect(streak).toHaveText('Streak 0 · Best 1');
  await page.keyboard.press('b');
  await expect(status).toContainText(/(Right, B|No, A) is better/);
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

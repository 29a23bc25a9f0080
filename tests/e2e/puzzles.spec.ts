import { dailyPuzzle } from '../../shared/puzzles/daily.ts';
import { PATH } from '../../shared/puzzles/path.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { inspect } from './inspect.ts';

test('a puzzle is failed, solved and remembered on a small phone; its solution earns nothing', async ({
  site,
  arrive,
}) => {
  const user = await arrive(site.root, { ...PHONE, viewport: { width: 390, height: 553 } });
  const { page } = user;
  await page.getByRole('link', { name: 'Puzzles' }).tap();
  await page.getByRole('link', { name: 'Stop a glider' }).tap();
  await expect(user.status).toHaveText(
    'With up to 6 cells, leave no orange cell alive after 30 generations.',
  );
  await user.press('Pass');
  await expect(user.status).toContainText('Not yet');
  await user.press('Try again');
  const { solution, tip } = PATH.find(({ id }) => id === 'glider-coming');
  for (const cell of solution) await user.tap(cell);
  await page.reload();
  await expect(user.budget).toHaveText('3 of 6 cells left');
  await expect(user.forecast).toHaveCount(0);
  await expect(user.generation).toHaveText('0');
  for (const part of [page.getByText(tip), user.status, user.canvas, user.button('Run')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await inspect(user, 'puzzle');
  await user.press('Run');
  await expect(user.status).toHaveText('Solved! It took 3 cells.');
  await expect(user.button('Try again')).toBeInViewport({ ratio: 1 });
  await inspect(user, 'puzzle solved');
  await user.press('Try again');
  await user.press('Clear');
  await user.press('Best try: 3 cells');
  await user.press('Run');

  await page.getByRole('link', { name: 'Next puzzle' }).click();
  await user.press('Show a solution');
  await page.reload();
  await user.press('Run');
  await expect(user.status).toContainText('it earns no stars');

  await page.goto(`${site.root}puzzles/wake-a-blinker`);
  await user.tap([6, 6]);
  const touch = await user.touches();
  await touch('Start', 0, await user.pointOf([6, 6]));
  await touch('Move', 300, await user.pointOf([8, 6]));
  await touch('Move', 400, await user.pointOf([10, 6]));
  await touch('End', 500);
  await user.press('Run');
  await expect(user.status).toHaveText('Solved! You hold 37 squares.');

  await page.goto(`${site.root}puzzles`);
  await expect(page.getByRole('link', { name: 'Stop a glider 3 of 3 stars' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'A glider at hand 0 of 3 stars' })).toBeVisible();
  await inspect(user, 'puzzles');
});

test('the daily position has the same par in every time zone, and a result to copy', async ({
  site,
  arrive,
}) => {
  const { solution, stars } = dailyPuzzle('2030-01-01');
  const prepare = (page) => page.clock.setFixedTime('2030-01-01T23:00Z');
  const user = await arrive(`${site.root}puzzles/daily`, { timezoneId: 'Asia/Tokyo', prepare });
  await user.typeCells(solution);
  await user.press('Run');
  await expect(user.page.getByLabel('Your result')).toBeVisible();
  await user.page.reload();
  await expect
    .poll(() => user.page.getByLabel('Your result').inputValue())
    .toContain(`★★★ +${stars[2]}, par +${stars[2]}. P2life: Daily position, Jan 1, 2030.`);
  await inspect(user, 'daily');

  await user.page.clock.setFixedTime('2030-01-02T23:00Z');
  await user.page.reload();
  await user.press('Show a solution');
  await user.press('Clear');
  await user.page.reload();
  await user.typeCells(dailyPuzzle('2030-01-02').solution.toReversed());
  await user.press('Run');
  await expect(user.status).toContainText('it earns no stars');
  await expect(user.page.getByLabel('Your result')).toHaveCount(0);
});

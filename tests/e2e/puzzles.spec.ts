import { dailyPuzzle } from '../../shared/puzzles/daily.ts';
import { PATH } from '../../shared/puzzles/path.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { inspect } from './inspect.ts';

async function run(user, button = 'Run') {
  await user.press(button);
  await user.button('Skip to the end').press('Enter');
}

test('a puzzle is failed, solved and remembered; its solution earns nothing', async ({
  site,
  arrive,
}) => {
  const user = await arrive(site.root, PHONE);
  const { page } = user;
  await page.getByRole('link', { name: 'Puzzles' }).tap();
  await page.getByRole('link', { name: 'Stop a glider' }).tap();
  await expect(user.status).toHaveText(
    'With up to 6 cells, leave no orange cell alive after 30 generations.',
  );
  await run(user, 'Pass');
  await expect(user.status).toContainText('Not yet');
  await user.press('Try again');
  for (const cell of PATH.find(({ id }) => id === 'glider-coming').solution) await user.tap(cell);
  await expect(page.getByText('Forecast: no orange cell is left')).toBeVisible();
  await expect(user.generation).toHaveText('0');
  await inspect(user, 'puzzle');
  await run(user);
  await expect(user.status).toHaveText('Solved! It took 3 cells.');
  await inspect(user, 'puzzle solved');

  await page.getByRole('link', { name: 'Next puzzle' }).click();
  await user.press('Show a solution');
  await run(user);
  await expect(user.status).toContainText('Solved!');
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
  await run(user);
  await expect(user.page.getByLabel('Your result')).toBeVisible();
  await user.page.reload();
  await expect
    .poll(() => user.page.getByLabel('Your result').inputValue())
    .toContain(`★★★ +${stars[2]}, par +${stars[2]}. P2life: Daily position, 2030-01-01.`);
  await inspect(user, 'daily');
});

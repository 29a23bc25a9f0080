import { forecastOf } from '../../shared/analysis/forecast.ts';
import { reviewOf } from '../../shared/analysis/review.ts';
import { turningPoint } from '../../shared/analysis/summary.ts';
import { rowsOf } from '../../shared/life/board.ts';
import { roundBoundaries } from '../../shared/match/replay.ts';
import { PATH } from '../../shared/puzzles/path.ts';
import { signed } from '../../shared/text/quantities.ts';
import { botMatch } from '../support/matches.ts';
import { blockAt, pentominoAt } from '../support/openings.ts';
import { referenceDuel } from '../support/reference.ts';
import { expect, PHONE, test, whileTimePasses } from './fixtures.ts';
import { inspect, inspectOnPhone } from './inspect.ts';

const CAMPAIGN = { mode: 'campaign', width: 48, height: 32, rounds: 6, generations: 30 };
const leadOf = ({ score }) => score.blue - score.orange;

async function linkOf(user) {
  await user.press('Share a link');
  const link = await user.page.getByLabel('Link to the position').inputValue();
  await user.press('Close');
  // The link has the machine's network address, if it has one.
  const { pathname, hash } = new URL(link);
  return new URL(pathname + hash, user.page.url()).href;
}

test('a player loses a shuffled match on a phone, learns why, and sends a friend the turning point', async ({
  site,
  arrive,
}) => {
  const room = await site.createRoom({
    ...CAMPAIGN,
    rounds: 3,
    start: 'shuffled',
    seconds: null,
    bots: { orange: 'hard' },
  });
  const phone = { ...PHONE, viewport: { width: 390, height: 664 } };
  const player = await arrive(site.urlOf(room), phone);
  const { page } = player;
  await player.press('Play as blue');
  const watcher = await site.join(room);
  for (let round = 1; round <= 3; round++) {
    await site.runUntil(watcher, ({ view }) => view.phase === 'placing' && view.round === round);
    await expect(page.getByText(`Round ${round}/3`)).toBeVisible();
    await player.press('Pass');
    await watcher.until(({ view }) => view.phase !== 'placing' || view.seats.blue.locked);
  }
  await whileTimePasses(site, player.result);
  await page.getByRole('link', { name: 'Review' }).click();

  const replay = (await site.request(`api/rooms/${room}/replay`)).body;
  const { blue, orange } = replay.result.score;
  await expect(page.getByTestId('summary')).toHaveText(
    `You lost, ${blue} to ${orange}. Your own weaker moves decided it, more than luck did.`,
  );
  const turning = turningPoint([...reviewOf(replay)], replay.result);
  await expect(player.status).toContainText(`Your move in round ${turning}. Passed`);
  await inspect(player, 'review on a phone');

  await player.press('Analyse this round');
  await expect(player.status).toContainText('These moves were played here.');
  await inspect(player, 'analysis on a phone');
  await player.press('Ask');
  await expect(player.status).toContainText('the computer’s move');
  await player.press('Run');
  await expect(player.button(new RegExp(`^Line 2 after round ${turning}`))).toBeVisible();
  await player.press('The round before');

  const friend = await arrive(await linkOf(player));
  const position = roundBoundaries(replay)[turning - 1];
  await friend.sees(rowsOf(position.board));
  await friend.press('Play from here');
  await inspect(friend, 'play from here');
  await friend.press('Play the computer');
  await expect(friend.page).toHaveURL(/\/r\//);
  await friend.sees(rowsOf(position.board));
  const { view } = await site.join(friend.page.url().split('/').at(-1));
  expect(view.settings.rounds).toBe(4 - turning);
  await friend.press('Pass');
  await whileTimePasses(site, friend.generation.filter({ hasText: /^[1-9]/ }));
});

test('both sides are drafted and run, and a second line keeps the first, with no server', async ({
  site,
  arrive,
}) => {
  const user = await arrive(site.root);
  const { page } = user;
  const worker = page.waitForEvent('worker').then((started) => started.waitForEvent('close'));
  await user.goByMenu('Analysis board');
  await worker;
  await site.halt();

  const first = { blue: pentominoAt(19, 14), orange: pentominoAt(26, 15) };
  const endOf = (placements, before?) => referenceDuel(CAMPAIGN, placements, 0, before);
  await expect(user.button('Run')).toBeDisabled();
  await user.typeCells(first.blue);
  await user.press('Orange');
  await user.typeCells(first.orange);
  const gain = leadOf(endOf({ ...first, orange: [] })) - leadOf(endOf(first));
  await expect(user.forecast).toHaveText(signed(gain));
  await inspect(user, 'analysis');
  await user.press('Run');
  await user.press('Skip to the end');
  await expect(user.button(`Line 1 after round 1: ${signed(leadOf(endOf(first)))}`)).toBeVisible();
  await expect(page.getByTestId('score-blue')).toContainText(String(endOf(first).score.blue));

  await user.press('The round before');
  await user.press('Clear');
  await user.typeCells(blockAt(40, 3));
  await user.press('Run');
  const second = endOf({ ...first, orange: blockAt(40, 3) });
  await expect(user.button(`Line 2 after round 1: ${signed(leadOf(second))}`)).toBeVisible();
  await user.sees(second.boards.at(-1), second.territory);

  await page.getByLabel('The computer’s level').selectOption('level2');
  await user.press('Ask');
  await expect(user.status).toContainText('the computer’s move');
  const budget = await user.budget.textContent();
  await inspect(user, 'analysis with lines');
  await inspectOnPhone(user, 'analysis with lines');

  await site.boot();
  await page.reload();
  await expect(user.budget).toHaveText(budget);
  await user.press(/^Line 1 after round 1/);
  await user.sees(endOf(first).boards.at(-1), endOf(first).territory);

  await user.press('The round before');
  await user.press('Re-roll the coin');
  await expect(user.status).toContainText('is re-rolled.');
  await user.press('Run');
  await expect(user.button(/^Line 3 after round 1/)).toHaveAttribute('aria-pressed', 'true');
  await user.press('Remove line 3');
  await expect(user.button(/^Line \d at its start/)).toHaveCount(2);
});

test('a position is set up by hand, and played against a friend from its link', async ({
  site,
  arrive,
}) => {
  const teacher = await arrive(`${site.root}analysis`);
  await teacher.press('Set up');
  await teacher.press('Settings');
  await teacher.page.getByLabel('Width').fill('12');
  await teacher.page.getByLabel('Height').fill('8');
  await teacher.press('Use these settings');
  await teacher.click([9, 1]);
  await teacher.press('orange Cells');
  await teacher.click([2, 2]);
  await teacher.click([3, 3]);
  await teacher.press('Undo');
  await teacher.press('blue Land');
  await teacher.click([5, 7]);
  const rows = (marks) => Array.from({ length: 8 }, (_, y) => marks[y] ?? '.'.repeat(12));
  const cells = { 1: '.........A..', 2: '..B.........' };
  const [board, territory] = [rows(cells), rows({ ...cells, 7: '.....A......' })];
  await teacher.sees(board, territory);
  await inspect(teacher, 'set up');
  await inspectOnPhone(teacher, 'set up');
  await teacher.press('Orange');

  const link = await linkOf(teacher);
  const pupil = await arrive(link);
  await expect(pupil.button('Orange')).toHaveAttribute('aria-pressed', 'true');
  await pupil.press('Play from here');
  await pupil.press('Play a friend');
  await expect(pupil.page.getByTestId('player-orange')).toContainText('you');
  const { view } = await site.join(pupil.page.url().split('/').at(-1));
  expect(view.settings).toMatchObject({ width: 12, height: 8 });
  await pupil.sees(board, territory);

  await teacher.page.goto(link.slice(0, -5));
  await expect(teacher.page.getByRole('alert')).toContainText('cut short or damaged');
  await teacher.page.getByRole('link', { name: 'Go to the analysis board' }).click();
  await teacher.sees(board);
});

test('a replay opens the round that it shows, and a puzzle its draft', async ({ site, arrive }) => {
  const replay = botMatch({ blue: 'easy', orange: 'easy' }, 1, { ...CAMPAIGN, rounds: 3 });
  const user = await arrive(`${site.root}replay`);
  const { page } = user;
  await page.locator('input[type=file]').setInputFiles({
    name: 'match.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(replay)),
  });
  await page.getByLabel('Position').fill('40');
  await user.press('Analyse this round');
  await expect(user.button(/^Line 1 after round 1/)).toHaveAttribute('aria-pressed', 'true');
  await user.press(/^Line 1 after round 3/);
  await expect(user.status).toContainText('Step back to try another line.');
  await user.sees(rowsOf(roundBoundaries(replay)[3].board));
  await page.goBack();
  await expect(user.button('Review the match')).toBeVisible();

  const [puzzle] = PATH;
  await page.goto(`${site.root}puzzles/${puzzle.id}`);
  await user.typeCells(puzzle.solution);
  await user.press('Analyse this round');
  await expect(user.forecast).toHaveText(signed(forecastOf(puzzle.turn, puzzle.solution).gain));
});

import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { reviewOf } from '../../shared/analysis/review.ts';
import { cellName } from '../../shared/patterns/shape.ts';
import { botMatch } from '../support/matches.ts';
import { blockAt, LIVELY, pentominoAt } from '../support/openings.ts';
import { referenceDuel } from '../support/reference.ts';
import { SEED } from '../support/site.ts';
import { expect, seatedAgainstClient, test, whileTimePasses } from './fixtures.ts';
import { inspect } from './inspect.ts';

const SETTINGS = { mode: 'campaign', width: 48, height: 32, rounds: 3, generations: 20 };
const ROUNDS = [
  { blue: [...pentominoAt(17, 9), ...blockAt(2, 2)], orange: LIVELY.orange },
  { blue: [], orange: pentominoAt(30, 26) },
  { blue: [], orange: [] },
];
const ENDS = [];
for (const placements of ROUNDS) ENDS.push(referenceDuel(SETTINGS, placements, SEED, ENDS.at(-1)));

async function loseMatch(site, arrive) {
  const match = await seatedAgainstClient(site, arrive, SETTINGS);
  const { player, rival } = match;
  for (const [at, { blue, orange }] of ROUNDS.entries()) {
    await site.runUntil(rival, ({ view }) => view.phase === 'placing' && view.round === at + 1);
    if (blue.length > 0) await player.lockIn(blue);
    else await player.button('Pass').press('Enter');
    await rival.place(orange, true);
    await rival.reaches('running');
  }
  await whileTimePasses(site, player.result);
  return match;
}

test('a lost match is reviewed, and a round of it tried again and played on', async ({
  site,
  arrive,
}) => {
  const { room, player } = await loseMatch(site, arrive);
  const { page } = player;
  await expect(player.result).toContainText('Orange wins');
  await page.getByRole('link', { name: 'Review' }).click();
  const review = page.getByRole('region', { name: 'Review' });
  await expect(review).toHaveAttribute('aria-busy', 'false', { timeout: 30_000 });
  const expected = [...reviewOf((await site.request(`api/rooms/${room}/replay`)).body)];
  const { blue, orange } = ENDS[2].score;
  await expect(page.getByTestId('summary')).toContainText(`You lost, ${blue} to ${orange}. `);
  await expect(review.getByText('Turning point')).toHaveCount(1);

  await player.press(/^Round 2, blue Passed/);
  await player.sees(ENDS[0].boards.at(-1));
  await expect(player.status).toContainText('No cell was placed');
  await player.press('Computer');
  await expect(page.getByTestId('gain')).toContainText('The computer: +');
  await player.press('Good stamp');
  const { cells: better, gain } = expected[1].blue.stamp;
  await expect(page.getByTestId('gain')).toHaveText(`The good stamp: +${Math.round(gain)} squares`);
  await expect(page.getByTestId('move')).toHaveText(`stamp: ${better.map(cellName).join(' ')}`);
  await inspect(player, 'review');

  await player.press('Try this stamp');
  await expect(page.getByTestId('score-blue')).toContainText(String(ENDS[0].score.blue));
  await expect(player.budget).toContainText(`${8 - better.length} of 8`);
  await inspect(player, 'retry');
  await player.press('Run');
  const retried = referenceDuel(SETTINGS, { ...ROUNDS[1], blue: better }, SEED, ENDS[0]);
  const lead = ({ score }) => Math.abs(score.blue - score.orange);
  await expect(player.status).toContainText(
    `you are ${lead(retried)} behind. That is ${lead(ENDS[1]) - lead(retried)} better than in the match.`,
  );
  await player.sees(retried.boards.at(-1), retried.territory);
  await inspect(player, 'retry over');

  await page.getByLabel('The computer’s level').selectOption('level2');
  await player.press('Play on');
  await page.reload();
  await player.sees(retried.boards.at(-1));
  await expect(page.getByTestId('player-orange')).toContainText('Level 2');
  await player.press('Pass');
  await player.press('Skip to the end');
  await expect(player.status).toContainText('You ended with');
  await expect(player.generation).toHaveText('60');
  await page.goBack();
  await expect(player.button(/^Round 2, blue/)).toHaveAttribute('aria-pressed', 'true');
});

test('a replay file is reviewed too, through a reload; a match under way is not', async ({
  site,
  arrive,
}) => {
  const replay = botMatch({ blue: 'easy', orange: 'medium' }, 1, SETTINGS);
  const user = await arrive(`${site.root}replay`);
  const { page } = user;
  const buffer = Buffer.from(JSON.stringify(replay));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await page.route('**/analysis-worker-*.js', (route) => route.abort(), { times: 1 });
  await user.press('Review the match');
  await expect(page.getByRole('alert')).toContainText('Part of the page could not be loaded.');
  await expect(user.status).toHaveText(/ in round 1.$/);
  await page.getByRole('alert').getByRole('button', { name: 'Try again' }).click();
  await expect(user.button(/^Round 1, orange \w/)).toBeVisible({ timeout: 30_000 });
  await page.reload();
  await expect(user.button(/^Round 1, orange \w/)).toBeVisible({ timeout: 30_000 });
  await user.press('Retry');
  await user.typeCells('1,1 1,2');
  const budget = await user.budget.textContent();
  await page.reload();
  await expect(user.budget).toHaveText(budget);
  await user.press('The review');
  await user.press('The replay');
  await expect(user.generation).toHaveText('60');

  const { room } = await site.revealMatch({}, LIVELY);
  await page.goto(`${site.urlOf(room)}/review`);
  await expect(page.getByRole('alert')).toHaveText('There is no replay until the match is over.');
});

test("a replay's link points to a generation, and its GIF shows the real boards", async ({
  site,
  arrive,
}) => {
  const { room, player } = await loseMatch(site, arrive);
  const { page } = player;
  for (const [index, query, rows] of [
    [20, '?generation=20', ENDS[0].boards.at(-1)],
    [21, '?generation=20&reveal', ENDS[1].boards[0]],
  ]) {
    await page.getByLabel('Position').fill(String(index));
    await player.press('Share a link or a GIF');
    await expect
      .poll(() => page.getByLabel('Link to the replay').inputValue())
      .toContain(`/r/${room}${query}`);
    await player.press('Close');
    const friend = await arrive(site.urlOf(room) + query);
    await expect(friend.page.getByLabel('Position')).toHaveValue(String(index));
    if (index === 20) await friend.sees(rows);
  }

  await player.press('Share a link or a GIF');
  await inspect(player, 'share');
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.written.add(text);
      fillText.call(this, text, ...rest);
    };
  });
  await page.context().setOffline(true);
  for (const [part, boards, hasNames] of [
    ['round-2', ENDS[1].boards, false],
    ['match', ENDS.flatMap((end) => end.boards), true],
  ]) {
    await page.getByLabel('Show names in the GIF').setChecked(hasNames);
    await page.getByLabel('A GIF of').selectOption(part);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      player.press('Download the GIF'),
    ]);
    expect(download.suggestedFilename()).toBe(`p2life-${part}.gif`);
    if (process.env.SCREENSHOTS) await download.saveAs(`${process.env.SCREENSHOTS}/${part}.gif`);
    const gif = sharp(readFileSync(await download.path()), { animated: true });
    const { data, info } = await gif.raw().toBuffer({ resolveWithObject: true });
    const markAt = (frame, x, y) => {
      const at = ((frame * 440 + 56 + y * 12 + 6) * info.width + x * 12 + 6) * info.channels;
      const blueness = data[at + 2] - data[at];
      return blueness > 180 ? 'A' : blueness < -180 ? 'B' : '.';
    };
    expect(info.height).toBe(boards.length * 440);
    expect(
      boards.map((rows, frame) =>
        rows.map((row, y) => row.replace(/./g, (_, x) => markAt(frame, x, y))),
      ),
    ).toEqual(boards);
    const written = await page.evaluate(() => [...window.written]);
    expect(written.some((text) => /^[A-Z][a-z]+ [A-Z][a-z]+$/.test(text))).toBe(hasNames);
  }
  expect(await page.evaluate(() => [...window.written])).toEqual(
    expect.arrayContaining(['Blue', 'Orange', 'Orange wins', String(ENDS[2].score.orange)]),
  );

  // Blue's one cell dies at once, and a glider then takes its square.
  await page.context().setOffline(false);
  const glider = [
    [26, 5],
    [25, 6],
    [25, 7],
    [26, 7],
    [27, 7],
  ];
  const rout = await site.revealMatch({ generations: 20 }, { blue: [[22, 10]], orange: glider });
  await site.runUntil(rout.blue, ({ view }) => view.phase === 'finished');
  expect(rout.blue.view.result.score.blue).toBe(0);
  await page.goto(site.urlOf(rout.room));
  await player.press('Share a link or a GIF');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    player.press('Download the GIF'),
  ]);
  const [red, , blue] = await sharp(await file.path(), { page: 1 })
    .extract({ left: 22 * 12 + 6, top: 56 + 10 * 12 + 6, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(blue - red, 'the blue of land that is lost by the end').toBeGreaterThan(30);
});

import { readFileSync } from 'node:fs';
import { rowsOf } from '../../shared/life/board.ts';
import { positionsOf } from '../../shared/match/replay.ts';
import { LIVELY, pentominoAt } from '../support/openings.ts';
import { referenceDuel } from '../support/reference.ts';
import { SEED } from '../support/site.ts';
import { expect, PHONE, test, whileTimePasses } from './fixtures.ts';

const SIZE = { width: 48, height: 32 };

async function boardsOf(site, room) {
  const { body } = await site.request(`api/rooms/${room}/replay`);
  return Array.from(positionsOf(body), ({ board }) => rowsOf(board));
}

test('two people play a Campaign, with a late spectator, a forecast, the last round again and a clash', async ({
  site,
  arrive,
}) => {
  const room = await site.createRoom({
    mode: 'campaign',
    rounds: 3,
    generations: 10,
    seconds: null,
  });
  const [blue, orange] = [await arrive(site.urlOf(room)), await arrive(site.urlOf(room), PHONE)];
  await blue.press('Play as blue');
  await orange.press('Play as orange');
  const opening = {
    blue: [...pentominoAt(12, 21), [21, 3], [22, 3], [21, 4], [22, 4]],
    orange: [...LIVELY.orange, [25, 3], [26, 3], [25, 4], [26, 4]],
  };
  await blue.lockIn(opening.blue);
  await orange.lockIn(opening.orange);
  await whileTimePasses(site, blue.page.getByText('8 of 8 cells left'));
  const first = referenceDuel({ ...SIZE, generations: 10 }, opening, SEED).boards;
  const spectator = await arrive(site.urlOf(room));
  await spectator.sees(first[10]);

  await blue.click([40, 28]);
  await expect(blue.status).toContainText('more than 3 squares from your cells');
  const plain = await blue.canvas.screenshot();
  await blue.press('Show the next births and deaths');
  await expect.poll(async () => (await blue.canvas.screenshot()).equals(plain)).toBe(false);
  await blue.press('Show the next births and deaths');
  await blue.page.reload();
  await blue.press('See the last round again');
  await expect(blue.status).toHaveText('Round 1, as it went. Only you can see this.');
  await expect(blue.status).toContainText('Place up to 8 cells');

  await blue.lockIn([[24, 6], ...pentominoAt(2, 2)]);
  await spectator.sees(first[10]);
  await orange.lockIn([[24, 6]]);
  await expect(spectator.status).toHaveText('Revealed! Both chose 1 square, left empty.');
  await whileTimePasses(site, blue.page.getByText('Round 3/3'));
  await blue.press('Pass');
  await orange.press('Pass');
  await whileTimePasses(site, spectator.result);
  const last = (await boardsOf(site, room)).at(-1);
  for (const person of [blue, orange, spectator]) {
    await expect(person.generation).toHaveText('30');
    await person.sees(last);
  }
});

test('a Duel won against the computer leads to the next level, a series and the history', async ({
  site,
  arrive,
}) => {
  const room = await site.createRoom({
    generations: 1,
    seconds: null,
    scoring: 'population',
    testRuns: 3,
    bots: { orange: 'easy' },
  });
  const player = await arrive(site.urlOf(room));
  const { page } = player;
  await player.press('Play as blue');
  await expect(page.getByTestId('player-orange')).toContainText('Level 1 bot');
  // In one generation a line of 18 cells becomes 48, which is more than the bot's shapes do.
  await player.lockIn([5, 15].flatMap((y) => Array.from({ length: 18 }, (_, x) => [x + 2, y])));
  await whileTimePasses(site, player.result);
  await expect(page.getByText(/You win|ended with/)).toHaveCount(2);
  await expect(page.getByText(/Series|watching|Practice/)).toHaveCount(0);
  await expect(player.result.locator('.primary')).toHaveText('Next level');
  await player.press('Next level');
  await expect(page.getByTestId('player-orange')).toContainText('Level 2 bot');
  await expect(page.getByText(/no clock. More live cells.*3 test runs/)).toBeVisible();

  await page.goBack();
  await player.press('Rematch');
  await expect(page.getByTestId('series')).toHaveText('Series: Level 1 bot 0–1 You');

  await page.getByRole('link', { name: 'P2life' }).click();
  await page.getByRole('link', { name: /Level 1 bot.*You won/ }).click();
  await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
});

test('quick match pairs two strangers, offers a bot meanwhile, and the lobby follows without a reload', async ({
  site,
  arrive,
}) => {
  const [first, second] = [await arrive(site.root), await arrive(site.root)];
  const onlooker = await arrive(site.root);
  const lobby = onlooker.page.getByRole('region', { name: 'Public rooms' });
  await first.press('Quick match');
  await expect(first.page.getByRole('group', { name: 'Seat a bot as orange' })).toBeVisible();
  await whileTimePasses(site, lobby.getByRole('link', { name: /Join/ }));
  await second.press('Quick match');
  await expect(second.page).toHaveURL(first.page.url());
  await whileTimePasses(site, first.page.getByRole('timer'));
  await whileTimePasses(site, lobby.getByRole('link', { name: /Watch/ }));
});

test('a replay is scrubbed, stepped, saved, opened again and taken to Solo Life', async ({
  site,
  arrive,
}) => {
  const { room } = await site.revealMatch({ generations: 60 }, LIVELY);
  await site.clock.advance(10_000);
  const { boards } = referenceDuel({ ...SIZE, generations: 60 }, LIVELY, SEED);
  const viewer = await arrive(site.urlOf(room));
  const { page } = viewer;
  for (const generation of [41, 0, 17]) {
    await page.getByLabel('Position', { exact: true }).fill(String(generation));
    await viewer.sees(boards[generation]);
  }
  await viewer.press('Step back');
  await viewer.sees(boards[16]);
  await page.getByLabel('Speed').fill('6');
  await viewer.press('Play');
  await expect(viewer.generation).toHaveText('60');

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    viewer.press('Download the replay'),
  ]);
  const buffer = readFileSync(await file.path());
  await page.goto(`${site.root}replay`);
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'cut.json', mimeType: 'text/plain', buffer: buffer.subarray(0, 90) });
  await expect(page.getByRole('alert')).toHaveText(
    'This is not a P2life replay, or it is cut short.',
  );
  // As Windows PowerShell would save it.
  const utf16 = Buffer.from(`\ufeff${buffer}`, 'utf16le');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'match.json', mimeType: 'text/plain', buffer: utf16 });
  await page.getByLabel('Position', { exact: true }).fill('33');
  await viewer.press('Open this position in Solo Life');
  await expect(page.getByTestId('grid')).toHaveText('48×32, P2life');
  await viewer.sees(boards[33]);
});

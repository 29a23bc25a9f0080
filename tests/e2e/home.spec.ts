import { LIVELY } from '../support/openings.ts';
import { referenceDuel } from '../support/reference.ts';
import { SEED } from '../support/site.ts';
import { expect, MOVING, PHONE, seatedAgainstClient, test, whileTimePasses } from './fixtures.ts';

const region = ({ page }, name) => page.getByRole('region', { name });

test('on an empty server, bots play, no list is empty, and one press starts a Campaign', async ({
  site,
  arrive,
}) => {
  const visitor = await arrive(site.root, { ...PHONE, ...MOVING });
  const { page, canvas } = visitor;
  await expect(region(visitor, 'A match between two bots')).toBeVisible();
  await expect(canvas).toHaveAttribute('data-camera');
  const picture = () => canvas.evaluate((element) => element.toDataURL());
  const first = await picture();
  await expect.poll(async () => (await picture()) === first).toBe(false);
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(0);

  await expect(page.locator('.primary')).toHaveText('Play the computer');
  await expect(page.locator('.primary')).toBeInViewport({ ratio: 1 });
  await visitor.button('Play the computer').tap();
  await expect(visitor.status).toContainText('up to 36 cells');
  await visitor.tap([10, 10]);
  await expect(visitor.budget).toHaveText('35 of 36 cells left');
  await expect(page.getByText('Round 1/6')).toBeVisible();
});

test('the large board follows a public match to its end, and leads to it', async ({
  site,
  arrive,
}) => {
  const visitor = await arrive(site.root, MOVING);
  const { room, blue } = await site.revealMatch(
    { public: true, generations: 60, speed: 5 },
    LIVELY,
  );
  const live = region(visitor, 'A live match');
  await whileTimePasses(site, live);
  await expect(live.getByRole('link')).toHaveAttribute('href', `/r/${room}`);
  await site.runUntil(blue, ({ generations }) => generations.at(-1) >= 20);
  // Home pages get the board ten times a second, so they can be a tenth of a second behind a player.
  await site.clock.advance(100);
  await visitor.sees(
    referenceDuel(blue.view.settings, LIVELY, SEED).boards[blue.generations.at(-1)],
  );
  await whileTimePasses(site, region(visitor, 'A match between two bots'));
});

test('a long lobby shows five rooms until all are asked for', async ({ site, arrive }) => {
  for (let count = 0; count < 7; count++) await site.createRoom({ public: true });
  const visitor = await arrive(site.root);
  const rooms = region(visitor, 'Public rooms').getByRole('link');
  await expect(rooms).toHaveCount(5);
  await visitor.press('Show all 7');
  await expect(rooms).toHaveCount(7);
});

test('a player sees their move, their rating, today’s puzzle and the next level, in that order', async ({
  site,
  arrive,
}) => {
  const { player } = await seatedAgainstClient(site, arrive, { days: 3 });
  await player.goByMenu(/^Play$/);
  await expect(player.page.getByRole('main')).toHaveText(
    /Your move.*Not rated yet.*Today’s puzzle.*Play the computer.*Level 1,/,
  );
});

test('on a phone, the menu leads from each screen to the next', async ({ site, arrive }) => {
  let connect;
  const allowed = new Promise((resolve) => (connect = resolve));
  const prepare = (page) =>
    page.routeWebSocket(/socket\.io/, async (socket) => {
      await allowed;
      socket.connectToServer();
    });
  const visitor = await arrive(site.urlOf(await site.createRoom()), { ...PHONE, prepare });
  // A menu that is opened while the room loads stays open when it has loaded.
  await expect(visitor.page.getByText('Opening the room…')).toBeVisible();
  await visitor.press('Menu');
  connect();
  await expect(visitor.canvas).toBeVisible();
  await visitor.press('Close');
  for (const [name, heading] of [
    ['Puzzles', 'Puzzles'],
    ['Leaderboard', 'Leaderboard'],
    ['Open a replay file', 'Open a replay'],
    ['I play on another device', /device/],
    [/^Play$/, /Life for two/],
    ['Host an arena', 'Host an arena'],
  ]) {
    await visitor.goByMenu(name);
    await expect(visitor.page.getByRole('heading', { name: heading })).toBeVisible();
  }
  await visitor.press('Close');
  await visitor.goByMenu('Solo Life');
  await expect(visitor.button('Use this grid')).toBeVisible();
});

test('a match with a clock that is left by the menu shows the way back', async ({
  site,
  arrive,
}) => {
  const { player, room } = await seatedAgainstClient(site, arrive, { seconds: 60 });
  const { page } = player;
  await player.goByMenu('Puzzles');
  await expect(page.getByRole('alert')).toContainText('Your match goes on, and so does its clock.');
  await page.getByRole('link', { name: 'Back to the match' }).click();
  await expect(page).toHaveURL(site.urlOf(room));
  await expect(player.budget).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await player.goByMenu('Leaderboard');
  await player.press('Dismiss');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a match against the computer that was left before its first move is taken up again', async ({
  site,
  arrive,
}) => {
  const player = await arrive(site.root);
  const { page } = player;
  const start = async (name) => {
    await player.press(name);
    await expect(player.budget).toBeVisible();
    const url = page.url();
    await player.goByMenu(/^Play$/);
    await expect(region(player, 'Your rooms')).toBeVisible();
    return url;
  };
  const first = await start('Play the computer');
  expect(await start('Play the computer')).toBe(first);
  await page.getByText('Level, mode and more').click();
  await page.getByLabel('The computer’s level').selectOption('level2');
  expect(await start('Play the computer')).not.toBe(first);
  await expect(region(player, 'Your rooms').getByRole('link')).toHaveCount(2);

  await player.unfold();
  await page.getByLabel('Rated').check();
  await page.getByLabel('Practice').check();
  await expect(page.getByLabel('Rated')).not.toBeChecked();
  await page.reload();
  await expect(page.getByText('Level 2, in a practice Campaign')).toBeVisible();
  await player.press('Play the computer');
  await expect(player.button('Hint')).toBeVisible();
  expect(page.url()).not.toBe(first);

  await page.route('**/analysis-worker-*.js', (route) => route.abort(), { times: 1 });
  await player.press('Hint');
  await expect(player.status).toContainText('Part of the page could not be loaded.');
  await player.press('Hint');
  await expect(player.budget).not.toHaveText('36 of 36 cells left');
});

test('a player’s home page shows once their own part is there, and does not jump', async ({
  site,
  arrive,
}) => {
  const { player } = await seatedAgainstClient(site, arrive, { days: 3 });
  const { page } = player;
  // A stopped clock keeps the page from finding the server slow, however busy this machine is.
  await page.clock.install();
  await player.pauseClockIn(60_000);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/for-players.*\.js/, (route) => held.then(() => route.continue()));
  await page.goto(site.root);
  const button = page.locator('.start-menu .primary');
  await expect(button).toBeAttached();
  await expect(button).toBeHidden();
  release();
  await page.clock.resume();
  await expect(region(player, 'Your rooms')).toBeVisible();
  await expect(button).toBeVisible();
});

test('a screen opens at its top, however far down its link was', async ({ site, arrive }) => {
  const { page } = await arrive(site.root, { ...PHONE, viewport: { width: 390, height: 400 } });
  // Once its code is loaded, no short Loading page comes between to reset the scroll.
  await page.getByRole('link', { name: /^Puzzles/ }).click();
  await expect(page.getByRole('heading', { name: 'Puzzles' })).toBeVisible();
  await page.goBack();
  const link = page.getByRole('link', { name: /^Puzzles/ });
  await link.scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await link.click();
  await expect(page.getByRole('heading', { name: 'Puzzles' })).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

import { blockAt, LIVELY } from '../support/openings.ts';
import { Relay } from '../support/relay.ts';
import { test as base, expect, PHONE, seatedAgainstClient } from './fixtures.ts';
import { inspect } from './inspect.ts';

/** `match` seats a page that reaches the server through a relay, and whose clock can be run on. */
const test = base.extend({
  match: async ({ site, arrive }, use) => {
    const relay = await Relay.start(Number(new URL(site.root).port));
    const throughRelay = (url, options) => arrive(url.replace(/:\d+/, `:${relay.port}`), options);
    const prepare = (page) => page.clock.install();
    await use(async (settings) => ({
      relay,
      ...(await seatedAgainstClient(site, throughRelay, settings, { ...PHONE, prepare })),
    }));
    relay.close();
  },
});

test('over a stalled connection a lock is shown as unsaved, until a new connection has saved it', async ({
  site,
  match,
}) => {
  const { room, player, relay } = await match();
  const { page } = player;
  await player.typeCells(LIVELY.blue);
  await player.saved();
  relay.stall();
  await player.pauseClockIn(1000);
  await player.press('Lock in');
  await page.clock.runFor(3000);
  await expect(page.getByRole('alert')).toContainText('Not saved yet.');
  await expect(player.status).toHaveText('Locking in…');
  await expect(player.button('Locking in…')).toBeVisible();
  await expect(page.getByRole('img', { name: 'locked in' })).toBeHidden();
  await expect(page).toHaveTitle(/place your cells/);
  expect((await site.storedRoom(room)).drafts.blue.locked).toBe(false);

  await page.clock.runFor(3000);
  await page.clock.resume();
  await expect(player.status).toContainText('Locked in.');
  await expect(page.getByRole('alert')).toBeHidden();
  expect((await site.storedRoom(room)).drafts.blue.locked).toBe(true);

  relay.silence();
  await player.press('Unlock');
  await player.press('Resign');
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(player.status).toHaveText('Unlocking…');
  await expect(player.button('Resigning…')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('Not saved yet.');
  await inspect(player, 'unsaved');
  relay.restore();
  await expect(player.result).toContainText('You resigned.');
});

test('a lock that was not saved when the page was reloaded is sent again', async ({
  site,
  match,
}) => {
  const { room, player, relay } = await match();
  relay.stall();
  await player.lockIn(LIVELY.blue);
  await expect(player.status).toHaveText('Locking in…');
  relay.silence();
  await player.page.goto('about:blank');
  relay.restore();
  await player.page.goBack();
  await expect(player.status).toContainText('Locked in.');
  expect((await site.storedRoom(room)).drafts.blue).toMatchObject({
    cells: LIVELY.blue,
    locked: true,
  });
});

test('an idle connection that goes silent is renewed', async ({ match }) => {
  const { player, rival, relay } = await match();
  relay.stall();
  await rival.place(LIVELY.orange, true);
  await player.page.clock.runFor(8000);
  await expect(player.status).toContainText('Orange has locked in.');
});

test('a move that missed its round is told of, and the word outlasts the change of phase', async ({
  site,
  match,
}) => {
  const { player, rival, relay } = await match({ mode: 'campaign', seconds: 10, generations: 10 });
  await player.typeCells(LIVELY.blue);
  await player.saved();
  relay.silence();
  await player.lockIn(blockAt(2, 2));
  await rival.place(LIVELY.orange, true);
  await site.runUntil(rival, ({ view }) => view.phase === 'running');
  relay.restore();
  const word = player.page.getByRole('alert').filter({ hasText: 'Your last change was lost.' });
  await expect(word).toContainText('Round 1 has already been revealed.');
  await site.runUntil(rival, ({ view }) => view.phase === 'placing');
  await expect(player.budget).toBeVisible();
  await expect(word).toBeInViewport();
  await inspect(player, 'lost');
  await player.press('Dismiss');
  await expect(word).toBeHidden();
});

test("the time left is the server's, after the device's clock is set and after it sleeps", async ({
  site,
  match,
}) => {
  const { player } = await match({ seconds: 900 });
  const { page } = player;
  await page.clock.setSystemTime(await page.evaluate('Date.now() + 300_000'));
  await page.clock.runFor(1000);
  await expect(page.getByRole('timer')).toHaveText(/^1[45]:/);

  // In sleep the date moves on with the server's, and the monotonic clock does not.
  await site.clock.advance(200_000);
  await page.clock.setSystemTime(await page.evaluate('Date.now() + 200_000'));
  await expect(page.getByRole('timer')).toHaveText(/^11:/);
});

test('edits are saved once a second, but at once on hiding the page or leaving the room', async ({
  site,
  match,
}) => {
  const { room, player } = await match();
  const { page } = player;
  const savedCells = async () => (await site.storedRoom(room)).drafts.blue.cells.length;
  await player.typeCells([[1, 1]]);
  await player.saved();
  await player.pauseClockIn(2000);
  await player.typeCells([[2, 2]]);
  await expect.poll(savedCells).toBe(2);
  await page.clock.runFor(100);

  await player.typeCells([[3, 3]]);
  await page.clock.runFor(800);
  await expect(page.locator('[data-saved=false]')).toBeVisible();
  expect(await savedCells()).toBe(2);
  await page.clock.runFor(200);
  await expect.poll(savedCells).toBe(3);
  await page.clock.runFor(100);

  await player.typeCells([[4, 4]]);
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))");
  await expect.poll(savedCells).toBe(4);
  await page.clock.runFor(100);

  await player.typeCells([[5, 5]]);
  await page.getByRole('link', { name: 'P2life' }).click();
  await page.clock.runFor(200);
  await expect.poll(savedCells).toBe(5);
});

test("in a clock's last seconds each edit is saved at once", async ({ site, match }) => {
  const { room, player } = await match({ seconds: 10 });
  const { page } = player;
  await player.pauseClockIn(8000);
  for (const count of [1, 2, 3]) {
    await player.typeCells([[count, count]]);
    await page.clock.runFor(50);
    await expect
      .poll(async () => (await site.storedRoom(room)).drafts.blue.cells)
      .toHaveLength(count);
  }
});

test('an edit that could not be saved on leaving the room is sent on coming back', async ({
  site,
  match,
}) => {
  const { room, player, relay } = await match();
  const { page } = player;
  relay.silence();
  await player.typeCells([[1, 1]]);
  await page.getByRole('link', { name: 'P2life' }).click();
  await expect(player.budget).toBeHidden();
  await page.clock.runFor(3000);
  relay.restore();
  await page.goBack();
  await expect.poll(async () => (await site.storedRoom(room)).drafts.blue.cells).toEqual([[1, 1]]);
});

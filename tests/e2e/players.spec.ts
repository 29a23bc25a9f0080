import { readFileSync } from 'node:fs';
import { LIVELY, pentominoAt } from '../support/openings.ts';
import { referenceDuel } from '../support/reference.ts';
import { SEED } from '../support/site.ts';
import { expect, PHONE, seatedAgainstClient, test, whileTimePasses } from './fixtures.ts';
import { inspect } from './inspect.ts';

const link = ({ page }, name) => page.getByRole('link', { name });

test('a live match moves to a second device, and the first is then removed', async ({
  site,
  arrive,
}) => {
  const {
    room,
    player: desk,
    rival,
  } = await seatedAgainstClient(site, arrive, { generations: 20 });
  const name = await desk.page.getByLabel('Nickname').inputValue();
  await desk.typeCells(LIVELY.blue);
  await desk.saved();
  const tab = await desk.page.context().newPage();
  await tab.goto(site.root);
  await tab.getByRole('region', { name: 'Your progress' }).getByRole('link', { name }).click();
  await tab.getByRole('button', { name: 'Add a device' }).click();
  const code = await tab.getByTestId('code').textContent();

  const phone = await arrive(site.urlOf(room), PHONE);
  await expect(phone.page.getByText('you are watching')).toBeVisible();
  await link(phone, 'P2life').tap();
  await phone.page.getByLabel('Got a code?').fill(code);
  await phone.press('Join');
  await phone.press('Add this device');
  await expect(tab.getByRole('dialog')).toContainText('has been added');
  await expect(phone.page).toHaveTitle('(1) Your move · P2life');
  await link(phone, new RegExp(`${name}.*Your move`)).tap();
  await expect(phone.budget).toHaveText('26 of 36 cells left');
  await phone.press('Lock in');
  await expect(desk.status).toContainText('Locked in');
  await rival.place(LIVELY.orange, true);
  await whileTimePasses(site, phone.result);

  await phone.page.goto(`${site.root}me`);
  await phone.press(/^Remove Chrome/);
  await phone.page.getByRole('dialog').getByRole('button', { name: 'Remove' }).tap();
  await expect(desk.page.getByText('removed from its player, and starts afresh')).toBeVisible();
  await expect(tab.getByRole('heading', { name: 'No player yet' })).toBeVisible();
  await inspect(desk, 'removed');
  await desk.page.reload();
  await expect(desk.result).toBeVisible();
  await expect(desk.button('Rematch')).toHaveCount(0);
});

test('a match by days is played with the two players never present together', async ({
  site,
  arrive,
}) => {
  const settings = { width: 48, height: 32, generations: 10, rounds: 2 };
  const leave = async ({ page }) => {
    await page.goto('about:blank');
    await site.clock.advance(3000);
    await site.skipTime(30 * 3600_000);
  };
  const ada = await arrive(site.root);
  await ada.unfold('Settings');
  await ada.page.getByLabel('Pace').selectOption('3 days a round');
  await ada.page.getByLabel('Rounds', { exact: true }).fill('2');
  await ada.page.getByLabel('Generations a round').fill('10');
  await ada.press('Create room');
  await ada.lockIn(LIVELY.blue);
  await expect(ada.status).toContainText('The room waits until');
  const url = ada.page.url();
  await leave(ada);

  const bob = await arrive(url, PHONE);
  await expect(bob.page.getByText('3 days to place in each round').first()).toBeVisible();
  await bob.press('Play as orange');
  await bob.lockIn(LIVELY.orange);
  await expect(bob.status).toContainText('Revealed');
  await whileTimePasses(site, bob.button('Pass'));
  await expect(bob.page.getByRole('timer')).toHaveText(/^(3d 0h|2d 23h)$/);
  await bob.lockIn(pentominoAt(42, 26));
  await expect(bob.status).toContainText('You can go');
  await inspect(bob, 'by days');
  await leave(bob);

  await ada.page.clock.install();
  await ada.page.goto(site.root);
  await expect(ada.page).toHaveTitle('(1) Your move · P2life');
  await inspect(ada, 'your move');
  await ada.pauseClockIn(60_000);
  await link(ada, /Round 2 of 2 · 1d \d+h left.*Your move/).click();
  // The page's time moves in small steps, so that the missed round is caught on its way.
  const generations = new Set();
  await expect
    .poll(
      async () => {
        await ada.page.clock.runFor(50);
        if ((await ada.status.allTextContents()).join().includes('Round 1, as it went'))
          generations.add(Number(await ada.generation.textContent()));
        return generations.has(9);
      },
      { intervals: [10] },
    )
    .toBe(true);
  expect([...generations]).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  await ada.page.clock.resume();
  await expect(ada.status).toContainText('has locked in');
  await expect(ada.button('Claim the win')).toHaveCount(0);
  await ada.press('Pass');
  await whileTimePasses(site, ada.result);
  await leave(ada);

  const first = referenceDuel(settings, LIVELY, SEED);
  const end = referenceDuel(settings, { blue: [], orange: pentominoAt(42, 26) }, SEED, first);
  await bob.page.goto(site.root);
  await link(bob, /It ended while you were away/).tap();
  await expect(bob.result).toContainText(String(end.score.orange));
  await bob.sees(end.boards.at(-1));
});

test('a rated match against the computer has no hints, and shows the change', async ({
  site,
  arrive,
}) => {
  const player = await arrive(site.root);
  const { page } = player;
  await player.unfold();
  await page.getByLabel('Rated').check();
  await player.press('Play the computer');
  await whileTimePasses(site, page.getByRole('timer'));
  await expect(page.getByTestId('player-orange')).toContainText('1040');
  await expect(player.button(/^Test run/)).toBeVisible();
  await expect(player.forecast).toHaveCount(0);
  await expect(player.button('Hint')).toHaveCount(0);
  await player.press('Resign');
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  const change = link(player, /You \d+\? −\d+/);
  const [rating] = /\d+\?/.exec(await change.textContent());
  await inspect(player, 'rated result');
  await change.click();
  await expect(page.getByTestId('rating')).toHaveText(rating);
  await expect(page.getByTestId('record')).toHaveText('0–0–1');
  await expect(link(player, /You lost by resignation · Rated, −\d+/)).toBeVisible();
  await player.press('Level 1 suits you: play it rated');
  await expect(player.budget).toBeVisible();
});

test('a player is renamed, outlives cleared storage, is recovered, downloaded and deleted', async ({
  site,
  arrive,
}) => {
  const { room, player, rival } = await seatedAgainstClient(site, arrive);
  const { page } = player;
  await rival.send({ type: 'resign' });
  await page.goto(`${site.root}me`);
  await page.getByRole('textbox', { name: 'Your name' }).fill('<i>Ada</i>');
  await player.press('Rename');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<i>Ada</i>');
  // What Safari does after a week away.
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await player.press('Make a recovery key');
  const key = await page.getByTestId('recovery-key').textContent();

  const other = await arrive(`${site.root}link#${key.replaceAll(' ', '')}`);
  await expect(other.page).toHaveURL(`${site.root}link`);
  await other.press('Add this device');
  await link(other, '<i>Ada</i>').first().click();
  const saving = other.page.waitForEvent('download');
  await other.press('Download');
  expect(JSON.parse(readFileSync(await (await saving).path(), 'utf8')).matches).toMatchObject([
    { id: room },
  ]);
  await other.press('Delete');
  await other.press('Delete for good');
  await expect(other.page.getByRole('heading', { name: /Life for two/ })).not.toHaveClass('unseen');
  await rival.until(({ view }) => view.seats.blue.name === 'Former player');
  await other.press('Play a friend');
  await expect(other.budget).toBeVisible();
  await expect(other.page.getByLabel('Nickname')).not.toHaveValue(/Ada/);
});

test('a tab that was open before the first seat hears of it', async ({ site, arrive }) => {
  const { page } = await arrive(site.root);
  const tab = await page.context().newPage();
  await tab.goto(site.root);
  await tab.getByRole('button', { name: 'Play a friend' }).click();
  await expect(page.getByRole('link', { name: /Nobody has joined yet/ })).toBeVisible();
});

test('phrases and reactions are shown, until they are muted', async ({ site, arrive }) => {
  const { room, player, rival } = await seatedAgainstClient(site, arrive);
  const bubbles = player.page.getByTestId('bubbles');
  const spectator = await arrive(site.urlOf(room));
  await player.press('Say…');
  await player.press('Good luck!');
  await rival.until(({ view }) => view.seats.blue.said?.phrase === 'luck');
  await rival.send({ type: 'say', phrase: 'thanks' });
  await expect(bubbles).toContainText('Orange says Thanks!');
  await spectator.press('React: Wow');
  await expect(bubbles).toContainText('A spectator says Wow');
  await inspect(player, 'remarks');

  await player.press('Mute remarks');
  await player.page.reload();
  await expect(player.button('Show remarks')).toBeVisible();
  await site.clock.advance(5000);
  await rival.send({ type: 'say', phrase: 'oops' });
  await rival.send({ type: 'resign' });
  await expect(player.result).toBeVisible();
  await expect(player.page.getByText('Oops!')).toHaveCount(0);
});

import { LIVELY } from '../support/openings.ts';
import { expect, PHONE, seatedAgainstClient, test } from './fixtures.ts';
import { inspect } from './inspect.ts';

const prepare = (page) => page.clock.install();

test('a player is told to lock in, and counted down to claiming the win from one who has gone', async ({
  site,
  arrive,
}) => {
  const { player, rival } = await seatedAgainstClient(
    site,
    arrive,
    { seconds: 900 },
    { ...PHONE, prepare },
  );
  const { page } = player;
  await site.disconnect(rival);
  await site.clock.advance(2000);
  await expect(page.getByText(/Lock in first, and you can claim the win in 1:/)).toBeInViewport({
    ratio: 1,
  });
  await player.lockIn(LIVELY.blue);
  await expect(page.getByText(/You can claim the win in 1:/)).toBeInViewport({ ratio: 1 });
  await inspect(player, 'claim');
  await site.clock.advance(120_000);
  await page.clock.fastForward(120_000);
  await player.press('Claim the win');
  await expect(player.result).toContainText('You win!');
});

test('a player is counted down to freeing the seat of one who left before the start', async ({
  site,
  arrive,
}) => {
  const room = await site.createRoom();
  await site.disconnect(await site.seat(room, 'orange'));
  await site.clock.advance(10_000);
  const player = await arrive(site.urlOf(room), { ...PHONE, prepare });
  await player.press('Play as blue');
  await expect(player.page.getByText(/You can free their seat in 4:/)).toBeInViewport({ ratio: 1 });
  await site.clock.advance(300_000);
  await player.page.clock.fastForward(300_000);
  await player.press('Free their seat');
  await expect(player.page.getByTestId('player-orange')).toContainText('empty');
});

test('one who has locked in may start a clock, and the other is told', async ({ site, arrive }) => {
  const { player, rival } = await seatedAgainstClient(
    site,
    arrive,
    { seconds: null, mode: 'campaign', generations: 10 },
    PHONE,
  );
  const offer = player.button('Start a 2-minute clock');
  await expect(offer).toBeHidden();
  await player.lockIn(LIVELY.blue);
  await expect(offer).toBeInViewport({ ratio: 1 });
  await inspect(player, 'offer');
  await offer.click();
  await rival.until(({ view }) => view.deadline);
  await rival.place(LIVELY.orange, true);
  await site.runUntil(rival, ({ view }) => view.phase === 'placing' && view.round === 2);

  await rival.place([], true);
  await rival.send({ type: 'hurry', round: 2 });
  await expect(player.page.getByText('your cells are played as they are')).toBeInViewport({
    ratio: 1,
  });
  await expect(player.page).toHaveTitle(/A clock has been started/);
  await expect(player.page.getByRole('timer')).toBeVisible();
  await inspect(player, 'hurried');
});

test('the series says whose score is whose, and an offer of a rematch can be withdrawn', async ({
  site,
  arrive,
}) => {
  const { player, rival } = await seatedAgainstClient(site, arrive, {}, PHONE);
  const series = player.page.getByTestId('series');
  await rival.send({ type: 'resign' });
  await expect(player.result).toContainText('Practice was on');
  await expect(series).toHaveCount(0);
  await player.press('Rematch');
  await rival.until(({ view }) => view.rematch?.offers.blue);
  await inspect(player, 'series');
  await player.press('Withdraw the offer');
  await rival.until(({ view }) => !view.rematch.offers.blue);
  await rival.send({ type: 'rematch' });
  await player.press('Accept rematch');
  await expect(series).toHaveText('Series: Blue 0–1 You');
  await expect(series).toBeInViewport({ ratio: 1 });
});

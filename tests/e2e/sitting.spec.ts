import { expect, PHONE, test } from './fixtures.ts';
import { inspect } from './inspect.ts';

async function leave(person) {
  await person.press('Leave');
  await person.page.getByRole('dialog').getByRole('button', { name: 'Leave' }).click();
  await expect(person.button('Watch')).toBeVisible();
}

test('a host who leaves can play or watch, and Enter in the nickname takes the seat', async ({
  site,
  arrive,
}) => {
  const host = await arrive(site.root);
  const nickname = host.page.getByLabel('Nickname');
  await host.press('Play a friend');
  await expect(host.budget).toBeVisible();
  await nickname.fill(' ');
  await nickname.press('Enter');
  await leave(host);
  await expect(host.button('Play as blue')).toBeVisible();
  await nickname.fill('Ada');
  await nickname.press('Enter');
  await expect(host.page.getByTestId('player-blue')).toHaveText('Adayou');
});

/** It runs in the page. */
function block(places) {
  const refuse = () => {
    throw new DOMException('Blocked', 'SecurityError');
  };
  for (const place of places) {
    if (place === 'history') History.prototype.replaceState = () => {};
    else
      Object.defineProperty(place === 'cookie' ? document : window, place, {
        get: refuse,
        set: refuse,
      });
  }
}

const PLACES = ['localStorage', 'cookie', 'sessionStorage', 'history'];
const blocking = (count) => ({
  ...PHONE,
  prepare: (page) => page.addInitScript(block, PLACES.slice(0, count)),
});

for (const count of [1, 2, 3]) {
  test(`with storage blocked, a seat survives a reload by ${PLACES[count]}`, async ({
    site,
    arrive,
  }) => {
    const player = await arrive(site.root, blocking(count));
    await player.press('Play the computer');
    await player.typeCells('3,3');
    await player.saved();
    await player.page.reload();
    await expect(player.budget).toHaveText('35 of 36 cells left');
    expect(player.page.url()).toMatch(/\/r\/[\w-]+$/);
  });
}

test('a visitor sees the terms before sitting, and is warned if nothing can be stored', async ({
  site,
  arrive,
}) => {
  const room = await site.createRoom({ mode: 'campaign', seconds: 45, edges: 'wrap' });
  await site.seat(room, 'blue');
  const visitor = await arrive(site.urlOf(room), blocking(4));
  for (const text of [
    '6 rounds, with 45 seconds to place, and half that after the first round.',
    /^edges wrap$/,
    'you lose your seat if you reload',
  ])
    await expect(visitor.page.getByText(text)).toBeInViewport({ ratio: 1 });
  await inspect(visitor, 'visitor');
});

/** A page that waits for a quick match. Its further asks are held in `asks` for the test to answer. */
async function waiting(site, arrive) {
  const player = await arrive(site.root, { prepare: (page) => page.clock.install() });
  const asks = [];
  await player.press('Quick match');
  await expect(player.budget).toBeVisible();
  await player.page.route('**/api/quick-match', (route) => void asks.push(route));
  await player.page.clock.runFor(2500);
  await expect.poll(() => asks.length).toBe(1);
  const room = player.page.url().split('/').at(-1);
  return { player, asks, room, token: asks[0].request().postDataJSON().token };
}

test('an ask for a quick match that got no answer is repeated though the seat has gone, one at a time', async ({
  site,
  arrive,
}) => {
  const { player, asks, room, token } = await waiting(site, arrive);
  const twin = site.open({ room, token });
  await twin.send({ type: 'leave' });
  await expect(player.budget).toBeHidden();
  await player.page.clock.runFor(2500);
  await expect(player.button('Watch')).toBeHidden();
  expect(asks).toHaveLength(1);
  await asks[0].abort();
  await expect.poll(() => asks.length).toBe(2);
  const id = await site.createRoom();
  await asks[1].fulfill({ json: { id } });
  await expect(player.page).toHaveURL(site.urlOf(id));
});

test('a player who leaves a quick match asks no more, even if the last ask got no answer', async ({
  site,
  arrive,
}) => {
  const { player, asks } = await waiting(site, arrive);
  await leave(player);
  await asks[0].abort();
  await player.page.clock.runFor(15_000);
  await player.press('Watch');
  expect(asks).toHaveLength(1);
});

test('a server that hangs on a quick match is said to be slow, and then given up on', async ({
  site,
  arrive,
}) => {
  const player = await arrive(site.root, { ...PHONE, prepare: (page) => page.clock.install() });
  const { page } = player;
  await page.route('**/api/quick-match', () => {}, { times: 1 });
  await player.press('Quick match');
  await expect(page.getByText('Waiting for the server…')).toBeInViewport();
  await page.clock.fastForward(10_000);
  await expect(page.getByRole('alert')).toHaveText('The server did not answer in time. Try again.');
  await expect(page.getByRole('alert')).toBeInViewport();
  await inspect(player, 'hung');
  await player.press('Quick match');
  await expect(player.budget).toBeVisible();
});

import { dayBefore } from '../../shared/puzzles/daily.ts';
import { PATH } from '../../shared/puzzles/path.ts';
import { LIVELY } from '../support/openings.ts';
import { asPlayer, expect, test } from './fixtures.ts';
import { inspectBoth } from './inspect.ts';
import { downloaded } from './lab-page.ts';

const storing = (values) => (page) =>
  page.addInitScript((values) => {
    for (const [name, value] of Object.entries(values))
      localStorage[`p2life.1.${name}`] ??= JSON.stringify(value);
  }, values);

test('stars from before the first seat, a streak and an opening reach another device, and leave with it', async ({
  site,
  arrive,
}) => {
  const solved = [PATH[0].id, ...[1, 2].map((days) => `daily-${dayBefore(Date.now(), days)}`)];
  const puzzles = Object.fromEntries(solved.map((id) => [id, { count: 9, stars: 2 }]));
  const desk = await arrive(
    site.root,
    asPlayer('desk', storing({ puzzles, progress: { drillBest: 7 } })),
  );
  await desk.press('Play a friend');
  await desk.typeCells(LIVELY.blue);
  await desk.press('Openings');
  await desk.page.getByLabel('Name', { exact: true }).fill('Rush');
  await desk.press('Save this opening');
  await expect
    .poll(async () => (await site.as('desk').post('me/progress')).body.openings)
    .toHaveLength(1);

  await site.as('phone').post('link', (await site.as('desk').post('me/link')).body);
  const phone = await arrive(`${site.root}puzzles`, asPlayer('phone'));
  await expect(phone.page.getByText(/You have 2 of/)).toBeVisible();
  await expect(phone.page.getByRole('link', { name: /Daily position/ })).toContainText(
    '2-day streak',
  );
  await inspectBoth(phone, 'puzzle-list');
  await phone.goByMenu('Which is better?');
  await expect(phone.page.getByTestId('streak')).toContainText('Best 7');
  await phone.goByMenu(/^Play$/);
  await expect(phone.page.getByRole('link', { name: /Today’s puzzle/ })).toContainText(
    '2-day streak',
  );
  await inspectBoth(phone, 'home-streak');
  await phone.press('Play the computer');
  await phone.press('Openings');
  await expect(phone.button('Rush')).toBeVisible();

  await site
    .as('desk')
    .delete(`me/devices/${(await site.as('desk').get('me/devices')).body.devices[1].id}`);
  await expect.poll(() => phone.page.evaluate("localStorage['p2life.1.progress']")).toBe('{}');
});

test('a daily has a dated link, and one left open past midnight offers the next', async ({
  site,
  arrive,
}) => {
  const prepare = (page) => page.clock.install({ time: new Date('2030-03-01T23:59:00Z') });
  const { page } = await arrive(`${site.root}puzzles/daily`, { prepare });
  await expect(page).toHaveTitle(/Mar 1, 2030/);
  await page.clock.fastForward('02:00');
  await page.getByRole('link', { name: 'There is a new position for today.' }).click();
  await expect(page).toHaveTitle(/Mar 2, 2030/);
  for (const [day, title] of [
    ['2030-03-01', /Mar 1, 2030/],
    ['2030-03-03', /Not out yet/],
    ['2030-02-30', /No such puzzle/],
  ]) {
    await page.goto(`${site.root}puzzles/daily/${day}`);
    await expect(page).toHaveTitle(title);
  }
});

test('going back and forth makes one room for a friend, which can be dismissed', async ({
  site,
  arrive,
}) => {
  const ada = await arrive(site.root, asPlayer('ada'));
  const rooms = ada.page.getByRole('region', { name: 'Your rooms' });
  for (let count = 0; count < 3; count++) {
    await ada.press('Play a friend');
    await expect(ada.budget).toBeVisible();
    await ada.page.goBack();
    await expect(rooms.getByRole('link')).toHaveCount(1);
  }
  await ada.press('Quick match');
  await expect(ada.page.getByText('Nobody else is looking just now.')).toBeVisible();
  await expect(ada.button('Seat a bot, rated')).toBeVisible();
  await inspectBoth(ada, 'quick-match-alone');
  await ada.page.goBack();
  await expect(rooms).toContainText('Quick match looks only while its page is open');
  await inspectBoth(ada, 'home-rooms');
  for (const left of [1, 0]) {
    await ada.button('Leave this room').last().click();
    await expect.poll(() => site.as('ada').seats()).toHaveLength(left);
    await expect(rooms.getByRole('link')).toHaveCount(left);
  }
});

test('someone who waits comes first in the lobby, and a code is found among other words', async ({
  site,
  arrive,
}) => {
  const room = await site.createRoom({ public: true });
  const ada = await site.seat(room, 'blue', 'ada');
  await site.clock.advance(1000);
  for (let count = 0; count < 6; count++) await site.createRoom({ public: true });
  const visitor = await arrive(site.root);
  const lobby = visitor.page.getByRole('region', { name: 'Public rooms' });
  await expect(lobby.getByRole('link').first()).toHaveAttribute('href', `/r/${room}`);
  await visitor.page.getByLabel('Got a code?').fill(`code: ${ada.view.code}`);
  await visitor.press('Join');
  await expect(visitor.page).toHaveURL(site.urlOf(room));
});

test('Back returns to the same place in a long history, and the downloaded data opens as replays', async ({
  site,
  arrive,
}) => {
  for (let count = 0; count < 45; count++) await site.resignedMatch({}, ['ada', 'bob']);
  const ada = await arrive(`${site.root}me`, asPlayer('ada'));
  const { page } = ada;
  const matches = page.getByRole('region', { name: 'Your matches' }).getByRole('listitem');
  for (const count of [40, 45]) {
    await ada.press('Show more');
    await expect(matches).toHaveCount(count);
  }
  await matches.nth(42).click();
  await expect(ada.result).toBeVisible();
  await page.goBack();
  await expect(matches.nth(42)).toBeInViewport();

  const { name, bytes: buffer } = await downloaded(ada, 'Download');
  await ada.goByMenu('Open a replay file');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, buffer, mimeType: 'application/json' });
  await inspectBoth(ada, 'exported-matches');
  await ada
    .button(/Blue against Orange/)
    .nth(44)
    .click();
  await expect(ada.status).toContainText('Orange resigned');
});

test('a lost reply costs no recovery key, and removing the last device gets a true warning', async ({
  site,
  arrive,
}) => {
  await site.players('ada', 'bob');
  const old = (await site.as('ada').post('me/recovery-key')).body;
  const ada = await arrive(`${site.root}me`, asPlayer('ada'));
  await ada.page.route('**/api/me/recovery-key', (route) =>
    route.fetch().then(() => route.abort()),
  );
  await ada.press('Make a new recovery key');
  await ada.press('Make a new key');
  await expect(ada.page.getByRole('alert')).toContainText('cannot be reached');
  await ada.press('Remove this device');
  await expect(ada.page.getByRole('dialog')).toContainText(
    'This is your only device. Without the recovery key',
  );
  expect((await site.as('phone').post('link', old)).status).toBe(200);
});

test('a browser that is too old is told so, with no script', async ({ site, arrive }) => {
  const userAgent = 'Mozilla/5.0 (X11; Linux x86_64; rv:100.0) Gecko/20100101 Firefox/100.0';
  const { page } = await arrive(site.root, { userAgent, javaScriptEnabled: false });
  await expect(page.getByRole('alert')).toContainText(
    'It needs Chrome or Edge 115, Firefox 121 or Safari 16.4.',
  );
});

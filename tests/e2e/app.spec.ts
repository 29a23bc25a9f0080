import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chooseDraft } from '../../shared/bots/search.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';
import { PATH } from '../../shared/puzzles/path.ts';
import { scratchFolder } from '../support/folders.ts';
import { LIVELY } from '../support/openings.ts';
import { PLAIN_ENV, Program, serve } from '../support/program.ts';
import { PushService } from '../support/push-service.ts';
import { Site } from '../support/site.ts';
import { APP, asPlayer, expect, PHONE, test } from './fixtures.ts';
import { inspect, inspectBoth } from './inspect.ts';
import { atSchool, Lab } from './lab-page.ts';
import { Person } from './person.ts';

/** It runs in the page. This browser has no push service, so it is given a subscription to the stand-in. */
function grantPush(subscription) {
  Object.defineProperty(Notification, 'permission', {
    get: () => localStorage.permission ?? 'default',
  });
  Notification.requestPermission = async () => (localStorage.permission = 'granted');
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
}

/** It runs in the service worker: a push arrives, and its notification is pressed. */
function pushAndPress(data) {
  return new Promise((resolve) => {
    let shown;
    self.registration.showNotification = async (title, options) => (shown = { title, ...options });
    self.clients.openWindow = async (url) => resolve({ title: shown.title, url });
    self.dispatchEvent(new PushEvent('push', { data }));
    const notification = { ...shown, close() {} };
    self.dispatchEvent(Object.assign(new ExtendableEvent('notificationclick'), { notification }));
  });
}

/** Plays the offline match that is open with level 5's moves, skipping each round's frames. */
async function playOffline(person) {
  const { page } = person;
  for (let round = 1; round <= 6; round++) {
    await expect(person.budget).toBeVisible();
    const [{ settings, latest }] = JSON.parse(
      await page.evaluate("localStorage['p2life.1.offline-matches']"),
    );
    const position = latest ? parseFrame(latest.closing) : emptyPosition(settings);
    await person.lockIn(
      chooseDraft('level5', makeTurn(settings, position, 'blue'), seededRandom(round)),
    );
    await expect(person.budget).toBeHidden();
    await page.clock.fastForward(6000);
    if (round === 2) await page.reload();
  }
}

/** It runs in the page. The computer's moves and the coin are then the same on every run. */
function fixChance() {
  Math.random = () => 0.37;
}

test('a challenge by days from a phone brings its player back, who then beats level 2 with no server', async ({
  arrive,
}) => {
  const service = await PushService.start();
  const site = await Site.start({ pushHosts: [service.host] });
  try {
    await site.players('ada', 'bob');
    await site.skipTime(24 * 3600_000);
    const prepare = (page) => page.context().addInitScript(grantPush, service.subscription('ada'));
    const viewport = { width: 390, height: 664 };
    let ada = await arrive(site.root, { ...asPlayer('ada', prepare), ...APP, ...PHONE, viewport });
    await ada.isApp();
    await expect(ada.button('Notify me')).toBeHidden();
    await ada.press('Challenge bob');
    await ada.page.getByText('3 days').click();
    await ada.press('Send the challenge');
    await expect(ada.button('Notify me')).toBeVisible();
    await inspect(ada, 'notification-offer');
    await ada.press('Notify me');
    await expect(ada.button('Notify me')).toBeHidden();
    await ada.lockIn(LIVELY.blue);
    await expect(ada.status).toHaveText('Locked in. Waiting for bob to answer.');
    const context = ada.page.context();
    await ada.page.close();

    const [{ id: room }] = await site.as('bob').seats();
    await expect
      .poll(
        async () => (
          await site.clock.advance(1000),
          (await site.request(`api/rooms/${room}`)).body.seats.blue.goneSince
        ),
      )
      .not.toBe(null);
    await site.visit(room, 'orange', 'bob', async (bob) => {
      await bob.send({ type: 'sit', name: 'bob' });
      await bob.place(LIVELY.orange, true);
    });
    await site.clock.advance(10_000);
    expect(service.received).toHaveLength(1);
    const pressed = await context
      .serviceWorkers()[0]
      .evaluate(pushAndPress, service.received[0].text);
    expect(pressed).toEqual({ title: 'Your move against bob', url: site.urlOf(room) });
    ada = new Person(await context.newPage());
    await ada.page.goto(pressed.url);
    await expect(ada.page.locator('.middle')).toContainText('2');

    await site.halt();
    await ada.page.clock.install();
    await ada.page.goto(site.root);
    await expect(ada.page.getByText(/The server cannot be reached.*work without it/)).toBeVisible();
    await inspect(ada, 'home-offline');
    await ada.unfold();
    await ada.page.getByLabel('Level').selectOption({ index: 1 });
    await ada.page.evaluate(fixChance);
    await context.addInitScript(fixChance);
    await ada.press('Play the computer');
    await expect(ada.budget).toBeVisible();
    await inspect(ada, 'offline-match');
    await playOffline(ada);
    await expect(ada.result).toContainText('You win');
    await ada.result.getByRole('link', { name: 'Review' }).click();
    await expect(ada.button('Retry')).toBeVisible();
    await ada.page.goto(site.root);
    await expect(ada.page.getByRole('region', { name: 'Played offline' })).toContainText('You won');
  } finally {
    await site.stop();
    service.stop();
  }
});

test('after one visit every screen that needs no server opens without one, and the rest say why not', async ({
  site,
  arrive,
}) => {
  const visitor = await arrive(`${site.root}bots`, {
    ...APP,
    viewport: { width: 1366, height: 768 },
  });
  const { page } = visitor;
  await visitor.isApp();
  await new Lab(visitor).play();
  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  await devtools.send('Network.clearBrowserCache');
  await site.halt();

  await page.reload();
  const lab = new Lab(visitor);
  await lab.play();
  await expect(lab.result).toContainText(/wins|draw|won|lost/i);
  expect(await page.frames().at(-1).evaluate('self.origin')).toBe('null');
  const screens = {
    [`puzzles/${PATH[0].id}`]: visitor.budget,
    'puzzles/daily': visitor.budget,
    drill: page.getByTestId('streak'),
    analysis: visitor.canvas,
    solo: visitor.button('Use this grid'),
    leaderboard: page.getByText('The server cannot be reached'),
    'r/0123': page.getByText('Reconnecting'),
  };
  for (const [path, shown] of Object.entries(screens)) {
    await page.goto(site.root + path);
    await expect(shown, path).toBeVisible();
  }
  await page.goto(site.root);
  await visitor.press('Play a friend');
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
  await visitor.press('Play the computer');
  await visitor.typeCells(LIVELY.blue);
  await visitor.saved();
  await inspectBoth(visitor, 'offline-match');
  await page.goBack();
  await expect(page.getByText(/The server cannot be reached.*work without it/)).toBeVisible();
  await inspectBoth(visitor, 'home-offline');
  await visitor.press('How to play');
  await expect(page.getByRole('dialog').locator('canvas')).toBeVisible();

  const stored = await page.evaluate(async () => {
    const each = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url);
    return (await Promise.all((await caches.keys()).map(each))).flat();
  });
  expect(
    stored
      .filter((url) => !url.includes('/assets/'))
      .map((url) => url.slice(site.root.length))
      .sort(),
  ).toEqual(['', 'icon-192.png', 'manifest.webmanifest', 'sandbox']);
});

test('over plain HTTP the page works as ever, and says what is missing', async ({
  site,
  arrive,
}) => {
  const ada = await arrive(atSchool(site), APP);
  await ada.unfold('Play by days');
  await expect(ada.page.getByText('Notifications and offline play need HTTPS')).toBeVisible();
  await expect(ada.page.getByText(/If nobody joins by/)).toBeVisible();
  await expect(ada.button('Notify me')).toBeHidden();
});

/** A copy of the built package in which every script has another name, as after an upgrade. */
function makeNextBuild(folder) {
  cpSync('dist', join(folder, 'dist'), { recursive: true });
  cpSync('package.json', join(folder, 'package.json'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const client = join(folder, 'dist/client');
  const scripts = readdirSync(join(client, 'assets')).filter((name) => name.endsWith('.js'));
  const names = new RegExp(scripts.join('|'), 'g');
  for (const name of [
    '../languages/en.html',
    'service-worker.js',
    ...scripts.map((each) => `assets/${each}`),
  ]) {
    const text = readFileSync(join(client, name), 'utf8').replace(names, 'next-$&');
    writeFileSync(join(client, name), text.replace(/(id:.)([\da-f]{16})/, '$1next-$2'));
  }
  for (const name of scripts)
    renameSync(join(client, 'assets', name), join(client, 'assets', `next-${name}`));
  return join(folder, 'dist/cli/main.js');
}

test('an upgrade interrupts no match, and every page is on the new code soon after', async ({
  arrive,
}) => {
  const folder = scratchFolder();
  const flags = ['--data', join(folder.path, 'data')];
  const server = await serve(flags);
  let { program } = server;
  try {
    const room = await server.createRoom({
      generations: 10,
      speed: 60,
      seconds: null,
      bots: { orange: 'easy' },
    });
    const ada = await arrive(server.urlOf(room), APP);
    const { page } = ada;
    await ada.press('Play as blue');
    await ada.typeCells(LIVELY.blue);
    await ada.isApp();
    await page.evaluate('window.isFirstLoad = true');
    const isNew = (each) => each.evaluate("document.querySelector('script').src.includes('next-')");

    await program.kill();
    const address = ['--host', '127.0.0.1', '--port', String(server.port)];
    program = new Program(
      process.execPath,
      [makeNextBuild(folder.path), 'serve', ...address, ...flags],
      { env: PLAIN_ENV },
    );
    await program.prints(/Local:/);
    const second = await page.context().newPage();
    await second.goto(`${server.root}drill`);
    expect(await isNew(second)).toBe(true);
    await expect
      .poll(() =>
        second.evaluate('navigator.serviceWorker.ready.then(({ waiting }) => waiting !== null)'),
      )
      .toBe(true);

    await ada.press('Lock in');
    await ada.result.getByRole('link', { name: 'Review' }).click();
    await expect(ada.button('Retry')).toBeVisible();
    expect(await page.evaluate('window.isFirstLoad')).toBe(true);
    await Promise.all([
      page.waitForEvent('load'),
      page.getByRole('link', { name: 'P2life' }).click(),
    ]);
    expect(await isNew(page)).toBe(true);

    await program.kill();
    await page.goto(`${server.root}drill`);
    await expect(page.getByTestId('streak')).toBeVisible();
    expect(await isNew(page)).toBe(true);
  } finally {
    await program.kill('SIGKILL');
    folder.remove();
  }
});

import { openArena } from '../support/arenas.ts';
import { Site } from '../support/site.ts';
import { expect, PHONE, test, whileTimePasses } from './fixtures.ts';
import { inspect } from './inspect.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

test('a pupil mends a name, is called from another page, and sees the pause and the end', async ({
  site,
  arrive,
}) => {
  const arena = await openArena(site, ['Bo'], { settings: { seconds: 900 }, seconds: 3600 });
  const pupil = await arrive(arena.url, SMALL_PHONE);
  const { page } = pupil;
  const shows = (locator) => whileTimePasses(site, locator);
  await shows(page.getByLabel('Your name'));
  await page.getByLabel('Your name').fill('Adda');
  await pupil.press('Join the arena');
  await shows(pupil.button('Change your name'));
  await pupil.press('Change your name');
  await page.getByRole('textbox').fill('Ada');
  await pupil.press('Save');
  await shows(page.getByText('You are in, as Ada'));

  await page.goto(`${site.root}puzzles`);
  await arena.host({ type: 'start' });
  const call = page.getByRole('link', { name: 'Your arena match has started.' });
  await shows(call);
  await inspect(pupil, 'arena call');
  await call.click();
  await shows(page.getByRole('link', { name: /^Arena \d+:\d\d$/ }));
  await inspect(pupil, 'arena match');

  await arena.host({ type: 'pause' });
  const pause = page.getByRole('dialog', { name: 'Paused' });
  await expect(pause).toContainText(/Your clock stands at 1[45]:\d\d/);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape');
  await expect(pause).toBeVisible();
  await inspect(pupil, 'arena paused');
  await arena.host({ type: 'resume' });
  await expect(pause).toBeHidden();

  await arena.host({ type: 'set', open: false });
  const late = await arrive(arena.url, SMALL_PHONE);
  const notice = late.page.getByText('The host has closed the door.');
  await shows(notice);
  await expect(notice).toBeInViewport();
  await late.page.setViewportSize({ width: 1366, height: 768 });
  const board = late.page.locator('.wall .mini-board');
  await shows(board);
  expect((await board.boundingBox()).width).toBeGreaterThan(800);
  await inspect(late, 'arena wall of one');

  await arena.host({ type: 'end' });
  await shows(page.getByText('The arena is ending. This match is played out'));
  await arena.host({ type: 'remove', player: (await arena.you('Bo')).id });
  await expect(pupil.result).toContainText('The arena’s host removed the other player.');
});

test('a page that is refused a connection says why', async ({ arrive }) => {
  const site = await Site.start({ limits: { 'sockets-per-address': 0 } });
  const { page } = await arrive((await openArena(site)).url);
  await expect(page.getByRole('alert')).toContainText('too many connections from your network');
  await site.stop();
});

import { openArena } from '../support/arenas.ts';
import { expect, test, whileTimePasses } from './fixtures.ts';

const RUDE = 'fuck you';
const RUDE_REASON = 'That name is not allowed where others see it. Choose another.';

async function enter(field, name) {
  await field.fill(name);
  await field.press('Enter');
}

/** A page that has sat down as blue in a public room, having typed `name`. */
async function seatedAs(site, arrive, name) {
  const player = await arrive(site.urlOf(await site.createRoom({ public: true })));
  const { page } = player;
  const field = page.getByLabel('Nickname');
  await enter(field, name);
  await expect(player.budget).toBeVisible();
  return { page, field, seat: page.getByTestId('player-blue').locator('bdi') };
}

/** Opens /me in a second tab of the same browser. */
async function openOwnPage(site, { page: first }) {
  const page = await first.context().newPage();
  await page.goto(`${site.root}me`);
  return { page, field: page.getByRole('textbox', { name: 'Your name' }) };
}

/** Types a name into an arena's form, and leaves the form unsent. */
async function typeForArena(site, arrive, name) {
  const arena = await openArena(site);
  const pupil = await arrive(arena.url);
  await whileTimePasses(site, pupil.button('Join the arena'));
  await pupil.page.getByLabel('Your name').fill(name);
  return pupil;
}

async function expectOtherNameOutside(site, { page }, name) {
  await page.goto(site.urlOf(await site.createRoom()));
  await expect(page.getByLabel('Nickname')).toHaveValue(/\S/);
  await expect(page.getByLabel('Nickname')).not.toHaveValue(name);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(name);
}

test('a name that is only typed for an arena is not stored', async ({ site, arrive }) => {
  const pupil = await typeForArena(site, arrive, 'Jane Smith 7B');
  await expectOtherNameOutside(site, pupil, 'Jane Smith 7B');
});

test('the name that a newcomer joins an arena with stays in the arena', async ({
  site,
  arrive,
}) => {
  const pupil = await typeForArena(site, arrive, 'Jane Smith 7B');
  await pupil.press('Join the arena');
  await whileTimePasses(site, pupil.page.getByText('You are in, as Jane Smith 7B'));
  await pupil.page.goto(`${site.root}me`);
  await expect(pupil.page.getByRole('textbox', { name: 'Your name' })).toHaveValue(/\S/);
  await expectOtherNameOutside(site, pupil, 'Jane Smith 7B');
});

test('a name entered at a seat renames the seat', async ({ site, arrive }) => {
  const { field, seat } = await seatedAs(site, arrive, 'Ada');
  await expect(field).toHaveValue('Ada');
  await enter(field, ' Grace ');
  await expect(seat).toHaveText('Grace');
  await expect(field).toHaveValue('Grace');
});

test('an emptied name field goes back to the seat’s name, and says why', async ({
  site,
  arrive,
}) => {
  const { page, field, seat } = await seatedAs(site, arrive, 'Ada');
  await enter(field, '');
  await expect(page.getByRole('alert')).toHaveText('A name is needed.');
  await expect(field).toHaveValue('Ada');
  await expect(seat).toHaveText('Ada');
});

test('a seat and its name field follow a rename on the player’s own page', async ({
  site,
  arrive,
}) => {
  const room = await seatedAs(site, arrive, 'Ada');
  const own = await openOwnPage(site, room);
  await enter(own.field, 'Grace');
  await expect(room.seat).toHaveText('Grace');
  await expect(room.field).toHaveValue('Grace');
});

test('a name that is refused at a seat says why, and the field shows the seat’s name', async ({
  site,
  arrive,
}) => {
  const { page, field, seat } = await seatedAs(site, arrive, 'Ada');
  await enter(field, RUDE);
  await expect(page.getByRole('alert')).toHaveText(RUDE_REASON);
  await expect(field).toHaveValue('Ada');
  await expect(seat).toHaveText('Ada');
});

test('a visitor whose name is refused is seated under another, and told why', async ({
  site,
  arrive,
}) => {
  const { page, field, seat } = await seatedAs(site, arrive, RUDE);
  await expect(page.getByRole('alert')).toHaveText(RUDE_REASON);
  await expect(seat).not.toHaveText(RUDE);
  await expect(field).toHaveValue(await seat.textContent());
});

test('the player’s own page says why it refuses an empty, invisible or reserved name', async ({
  site,
  arrive,
}) => {
  const { page, field } = await openOwnPage(site, await seatedAs(site, arrive, 'Ada'));
  for (const [name, reason] of [
    ['', 'A name is needed.'],
    ['\u200b\u200b', 'A name needs a letter, a digit or a sign that can be seen.'],
    ['Former player', 'The game uses that name itself. Choose another.'],
  ]) {
    await enter(field, name);
    await expect(page.getByRole('alert')).toHaveText(reason);
    await expect(field).toHaveValue('Ada');
  }
});

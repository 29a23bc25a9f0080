import { LIVELY } from '../support/openings.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { inspect } from './inspect.ts';

/** A finished match of two rounds between two players called Ada. */
async function playedByNamesakes(site) {
  const { room, blue, orange } = await site.revealMatch({ rounds: 2, generations: 20 }, LIVELY);
  await site.runUntil(blue, ({ view }) => view.phase === 'placing');
  await orange.reaches('placing');
  for (const player of [blue, orange]) await player.send({ type: 'sit', name: 'Ada' });
  for (const player of [blue, orange]) await player.place([], true);
  await site.runUntil(blue, ({ view }) => view.phase === 'finished');
  return { room, winner: `Ada (${blue.view.result.winner}) wins` };
}

test("a room's replay can be asked for again, shows its round, and plays on a projector", async ({
  site,
  arrive,
}) => {
  const { room, winner } = await playedByNamesakes(site);
  const prepare = (page) => page.route('**/replay', (route) => route.abort(), { times: 1 });
  const viewer = await arrive(site.urlOf(room), { prepare });
  const { page } = viewer;
  await expect(page.getByRole('alert')).toContainText('The replay could not be loaded.');
  await expect(page).toHaveTitle(`${winner} · P2life`);
  await viewer.press('Try again');
  await page.getByLabel('Position', { exact: true }).fill('10');
  await expect(page.getByText('Round 1/2')).toBeVisible();
  await viewer.press('To the end');

  // A window that is full screen cannot be resized for its pictures.
  await page.evaluate("Object.defineProperty(document, 'fullscreenEnabled', { value: false }), 0");
  await viewer.press('Full screen');
  const bar = page.getByTestId('projector-bar');
  await expect(bar).toContainText(`Generation 40 of 40${winner}.`);
  await inspect(viewer, 'projector');
  await viewer.press('Play');
  await expect(bar).not.toContainText('wins');
  await page.goto(site.root);
  // A match that was only watched is nobody's history.
  await expect(viewer.button('Play the computer')).toBeVisible();
  await page.waitForLoadState('networkidle');
  await expect(page.getByRole('region', { name: 'Your recent matches' })).toHaveCount(0);
});

test('an opened file tells equal names apart, and survives a bad file, Back and a reload', async ({
  site,
  arrive,
}) => {
  const { room, winner } = await playedByNamesakes(site);
  const { body } = await site.request(`api/rooms/${room}/replay`);
  expect(body.players).toEqual({ blue: 'Ada', orange: 'Ada' });
  const viewer = await arrive(`${site.root}replay`, PHONE);
  const { page } = viewer;
  const choose = (text) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await choose(JSON.stringify(body));
  await expect(viewer.status).toContainText(winner);
  await choose('nonsense');
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await inspect(viewer, 'bad-file');
  await viewer.press('Dismiss');
  await viewer.press('Open this position in Solo Life');
  await expect(page.getByTestId('grid')).toBeVisible();
  await page.goBack();
  await expect(viewer.status).toContainText(winner);
  await page.reload();
  await expect(viewer.status).toContainText(winner);
});

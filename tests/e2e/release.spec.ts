// What release 0.1 left in a browser, a file or a link must open in every later one.
import { recorded, releaseFile, restoreRelease, ROOMS, STOPPED_AT } from '../support/release.ts';
import { Site } from '../support/site.ts';
import { emptyPlace, STORES } from '../support/stores.ts';
import { test as base, expect, whileTimePasses } from './fixtures.ts';

const BROWSERS = recorded('browsers.json');
const CAMPAIGN = 'placing round 2 of a default Campaign';

const test = base.extend({
  store: ['SQLite', { option: true }],
  site: async ({ store }, use) => {
    const place = await emptyPlace(store);
    await restoreRelease(store, place);
    const site = await Site.start({ where: place.where, time: STOPPED_AT });
    await use(site);
    await site.stop();
    await place.remove();
  },

  /** Opens a path in the browser of the release's blue or orange player. */
  comeBack: ({ site, arrive }, use) =>
    use((side, path) =>
      arrive(site.root + path, {
        async prepare(page) {
          await page.goto(`${site.root}healthz`);
          await page.evaluate(fillStorage, JSON.stringify(BROWSERS[side]));
        },
      }),
    ),
});

/** Runs in the page. */
async function fillStorage(json) {
  const stored = JSON.parse(json, (_, value) =>
    value?.Int32Array ? Int32Array.from(value.Int32Array) : value,
  );
  Object.assign(localStorage, stored.localStorage);
  for (const { name, version, store, entries } of stored.databases) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      const created = opening.result.createObjectStore(store);
      for (const [key, value] of Object.entries(entries)) created.put(value, key);
    };
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    opening.result.close();
  }
}

/** The last board of a replay file, as the release's `replay --json` printed it. */
function lastRowsOf(file) {
  const { stdout } = recorded('commands.json').find(({ command }) => command.includes(file));
  return JSON.parse(stdout.trim().split('\n').at(-2)).rows;
}

test('a browser keeps its choices, recent matches, seat, silence and nickname', async ({
  site,
  comeBack,
}) => {
  const player = await comeBack('blue', '');
  const { page } = player;
  await player.unfold();
  await expect(player.button('Campaign')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByLabel('The computer’s level')).toHaveValue('hard');
  const recent = page.getByRole('region', { name: 'Your recent matches' });
  await expect(
    recent.getByRole('link', { name: /Zoë 李🙂.*O'Bob.*You lost/ }).first(),
  ).toBeVisible();
  await page.locator(`.your-seats a[href$="${ROOMS[CAMPAIGN].id}"]`).click();
  await expect(page).toHaveURL(site.urlOf(ROOMS[CAMPAIGN].id));
  await expect(player.budget).toContainText('3 of 8');
  await expect(player.button('Turn the sound on')).toBeVisible();

  await page.goto(site.urlOf(ROOMS['waiting and empty'].id));
  await expect(page.getByLabel('Nickname')).toHaveValue('Zoë 李🙂');
});

for (const [side, { solo }] of Object.entries(BROWSERS)) {
  test(`a solo drawing comes back on its grid of ${solo.grid}`, async ({ comeBack }) => {
    const user = await comeBack(side, 'solo');
    await expect(user.page.getByTestId('grid')).toHaveText(solo.grid);
    await expect(user.generation).toHaveText(solo.generation);
    await user.sees(solo.rows);
  });
}

for (const { link, grid, rows } of recorded('share-links.json')) {
  test(`a share link opens its grid of ${grid}`, async ({ site, arrive }) => {
    const user = await arrive(site.root + link);
    await expect(user.page.getByTestId('grid')).toHaveText(grid);
    await user.sees(rows);
  });
}

test('a downloaded replay opens, and ends on the same board', async ({ site, arrive }) => {
  const viewer = await arrive(`${site.root}replay`);
  await viewer.page.locator('[type=file]').setInputFiles(releaseFile('campaign-replay.json'));
  await viewer.page.getByLabel('Position', { exact: true }).press('End');
  await expect(viewer.generation).toHaveText('24');
  await viewer.sees(lastRowsOf('campaign-replay.json'));
});

for (const store of STORES) {
  test.describe(`on ${store}`, () => {
    test.use({ store });

    test('two browsers finish a Campaign that the release began', async ({ site, comeBack }) => {
      const { id } = ROOMS[CAMPAIGN];
      const ending = recorded('endings.json')[CAMPAIGN];
      const [blue, orange] = [
        await comeBack('blue', `r/${id}`),
        await comeBack('orange', `r/${id}`),
      ];
      for (let round = 2; round <= ending.settings.rounds; round++) {
        await whileTimePasses(site, blue.page.getByText(`Round ${round}/6`));
        await blue.press(round === 2 ? 'Lock in' : 'Pass');
        await orange.press('Pass');
      }
      await whileTimePasses(site, blue.result);
      for (const player of [blue, orange]) {
        await expect(player.result).toBeVisible();
        await expect(player.generation).toHaveText('180');
      }
      expect((await site.request(`api/rooms/${id}/replay`)).body).toMatchObject(ending);
    });
  });
}

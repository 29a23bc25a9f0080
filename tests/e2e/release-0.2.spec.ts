// What release 0.2 left in a browser or began on a server must go on in every later one.
import {
  ARENAS,
  PLAYER_IDS,
  recorded,
  restoreRelease,
  ROOMS,
  STOPPED_AT,
} from '../support/release-0.2.ts';
import { Site } from '../support/site.ts';
import { emptyPlace, STORES } from '../support/stores.ts';
import { test as base, expect, whileTimePasses } from './fixtures.ts';

const BROWSERS = recorded('browsers.json');
const ENDINGS = recorded('endings.json');
const PAGES = recorded('pages.json');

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

  /** Opens a path in a browser that holds this recorded storage. */
  comeBack: ({ site, arrive }, use) =>
    use((storage, path) =>
      arrive(site.root + path, {
        async prepare(page) {
          await page.goto(`${site.root}healthz`);
          await page.evaluate(fillStorage, JSON.stringify(storage));
        },
      }),
    ),
});

/** Runs in the page. */
async function fillStorage(json) {
  const stored = JSON.parse(json, (_, value) => {
    if (value?.Int32Array) return Int32Array.from(value.Int32Array);
    return value?.BigInt ? BigInt(value.BigInt) : value;
  });
  for (const { name, value } of stored.cookies) document.cookie = `${name}=${value}`;
  Object.assign(localStorage, stored.localStorage);
  Object.assign(sessionStorage, stored.sessionStorage);
  for (const { name, version, store, entries } of stored.databases ?? []) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      const created = opening.result.createObjectStore(store);
      for (const [key, value] of Object.entries(entries)) created.put(value, key);
    };
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    opening.result.close();
  }
}

async function expectRecordedReplay(site, name) {
  const { body } = await site.request(`api/rooms/${ROOMS[name].id}/replay`);
  expect(body).toMatchObject(ENDINGS[name].replay);
}

test('a browser keeps its stars, its daily result and its choices', async ({ site, comeBack }) => {
  const player = await comeBack(BROWSERS.veteran, 'puzzles');
  const { page } = player;
  for (const name of ['Stop a glider 3', 'Five cells 2', 'Seven cells 0'])
    await expect(page.getByRole('link', { name: `${name} of 3 stars` })).toBeVisible();

  await page.goto(site.root);
  await player.unfold();
  await expect(page.getByLabel('The computer’s level')).toHaveValue('level4');
  await expect(page.getByLabel('Rated')).toBeChecked();

  await page.clock.setFixedTime(STOPPED_AT);
  await page.goto(`${site.root}puzzles/daily`);
  await expect(page.getByLabel('Your result')).toHaveValue(/★★★ \+249\b/);
});

test('every drawing opens with its cells, rule, generation and notes', async ({ comeBack }) => {
  const user = await comeBack(BROWSERS.veteran, 'solo');
  const { page } = user;
  const expectShown = async ({ grid, generation, blue, rows }) => {
    await expect(page.getByTestId('grid')).toHaveText(grid);
    await expect(user.generation).toHaveText(generation);
    await expect(page.getByTestId('live-blue')).toHaveText(blue);
    if (rows) await user.sees(rows);
  };
  // The last of them was open in the tab. Opening it again shows that leaving it lost nothing.
  await expectShown(PAGES.drawings.at(-1));
  for (const drawing of PAGES.drawings) {
    await user.press('Drawings');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: new RegExp(`^${drawing.name}`) })
      .click();
    await expectShown(drawing);
  }

  // By its saved generation the pattern has grown too large for RLE.
  await user.press('Reset');
  await expect(user.generation).toHaveText('0');
  await user.press('Export');
  const [file] = await Promise.all([page.waitForEvent('download'), user.press('Save file')]);
  const text = (await (await file.createReadStream()).toArray()).join('');
  for (const note of ['On the plane', 'Somebody', 'A remark.']) expect(text).toContain(note);
});

test('a replay file that a tab had open is still there after a reload', async ({
  site,
  arrive,
}) => {
  const { historyState, rows } = PAGES.replay;
  const viewer = await arrive(`${site.root}replay`);
  await viewer.page.evaluate((state) => history.replaceState(state, ''), historyState);
  await viewer.page.reload();
  await viewer.page.getByLabel('Position', { exact: true }).press('End');
  await viewer.sees(rows);
});

for (const kept of ['cookies', 'localStorage']) {
  test(`a browser with only its ${kept} left still has its seat by days`, async ({ comeBack }) => {
    const storage = { cookies: [], [kept]: BROWSERS.phone[kept] };
    const player = await comeBack(storage, `r/${ROOMS['by days, in round 2'].id}`);
    await expect(player.page.getByTestId('player-blue')).toContainText('you');
  });
}

for (const store of STORES) {
  test.describe(`on ${store}`, () => {
    test.use({ store });

    test('two browsers finish a rated Campaign that the release began', async ({
      site,
      comeBack,
    }) => {
      const name = 'rated Campaign in round 5';
      const [blue, orange] = await Promise.all(
        [BROWSERS.veteran, BROWSERS.rival].map((storage) =>
          comeBack(storage, `r/${ROOMS[name].id}`),
        ),
      );
      await expect(blue.button('Turn the sound on')).toBeVisible();
      // Blue's draft was saved by the release.
      await blue.press('Lock in');
      await orange.press('Pass');
      for (const player of [blue, orange]) {
        await whileTimePasses(site, player.page.getByText('Round 6/6'));
        await player.press('Pass');
      }

      for (const [player, change] of [
        [blue, /You 1504 −26/],
        [orange, /You 1496 \+26/],
      ])
        await whileTimePasses(site, player.page.getByRole('link', { name: change }));
      await expectRecordedReplay(site, name);
      expect((await site.request('api/leaderboard')).body.players).toMatchObject([
        { id: PLAYER_IDS.veteran, rating: { matches: 22 } },
        { id: PLAYER_IDS.rival, rating: { matches: 22 } },
      ]);
    });

    test('two browsers finish an arena that the release began', async ({ site, comeBack }) => {
      const { id, entrants } = ARENAS['nearly over'];
      const [ada, bo] = await Promise.all(
        entrants.map((entrant) => comeBack(BROWSERS[entrant], `a/${id}`)),
      );
      for (const player of [ada, bo]) await whileTimePasses(site, player.budget);
      // The arena's time runs out first, so that this match is its last.
      await site.clock.advance(3000);
      await ada.press('Pass');
      await bo.press('Lock in');

      for (const { page } of [ada, bo]) {
        await whileTimePasses(site, page.getByRole('list', { name: 'Podium' }));
        await expect(page.locator('[data-place="1"]')).toContainText('Ada');
      }
      await expectRecordedReplay(site, 'nearly over arena, match 1');
      expect((await site.request(`api/arenas/${id}`)).body).toMatchObject({
        phase: 'finished',
        players: [
          { name: 'Ada', points: 2, wins: 1, losses: 0 },
          { name: 'Bo', points: 0, wins: 0, losses: 1 },
        ],
      });
    });
  });
}

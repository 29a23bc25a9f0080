import { expect, onTestFinished } from 'vitest';
import { SOURCE } from '../../server/contests/kinds.ts';
import { DAY_MS } from '../../shared/protocol/views.ts';
import { test } from '../support/site-test.ts';
import { Site } from '../support/site.ts';

const CODE = 'print("<b>é\\0😀</b>")\r\n\0';

async function openContest(site) {
  const { body } = await site.as('host').post('contests', { name: 'Year 9' });
  const path = `contests/${body.id}`;
  const handIn = (who, fields) =>
    site
      .as(who)
      .post(`${path}/entries`, { name: who, language: 'python', source: CODE, ...fields });
  const view = async (who) => (await site.as(who).get(path)).body;
  return { ...body, path, handIn, view };
}

const isStored = async (site, entry) =>
  (await site.store.load({ kind: SOURCE.name, id: entry.id })) !== null;

test('only its author and the host can see an entry, and a later one replaces it', async ({
  site,
}) => {
  const { id, url, code, path, handIn, view } = await openContest(site);
  expect((await site.request(`api/codes/${code}`)).body).toEqual({ id, url, contest: true });
  const [first] = (await handIn('Ada', { source: 'old' })).body.entries;
  const [entry] = (await handIn('Ada')).body.entries;
  await handIn('Bo', { name: 'ada' });

  const names = async (who) => (await view(who)).entries.map(({ name }) => name);
  expect(await Promise.all(['host', 'Ada', 'Bo', 'stranger'].map(names))).toEqual([
    ['Ada', 'ada (2)'],
    ['Ada'],
    ['ada (2)'],
    [],
  ]);
  expect((await site.request(`api/${path}`)).body.entries).toEqual([]);
  const read = async (who) => (await site.as(who).get(`${path}/entries/${entry.id}`)).body.source;
  expect(await Promise.all(['host', 'Ada', 'Bo', 'stranger'].map(read))).toEqual([
    CODE,
    CODE,
    undefined,
    undefined,
  ]);
  const other = (await site.as('Bo').post('contests', {})).body.id;
  expect((await site.as('Bo').get(`contests/${other}/entries/${entry.id}`)).status).toBe(404);
  expect(await isStored(site, first)).toBe(false);
  expect((await site.as('Ada').get('me/contests')).body.contests).toEqual([
    { id, name: 'Year 9', open: true, isHost: false },
  ]);
});

test('only the host closes it, removes an entry or removes it', async ({ site }) => {
  const { path, code, handIn, view } = await openContest(site);
  const [entry] = (await handIn('Ada')).body.entries;
  const ada = site.as('Ada');
  const tries = [
    ada.post(path, { open: false }),
    ada.delete(path),
    ada.delete(`${path}/entries/${entry.id}`),
  ];
  expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([403, 403, 403]);

  await site.as('host').post(path, { open: false });
  expect((await handIn('Ada')).body.error).toBe(
    'The contest is closed, so it takes no more entries.',
  );
  expect((await view('Ada')).entries).toEqual([entry]);
  await site.as('host').post(path, { open: true });
  const [bo] = (await handIn('Bo')).body.entries;
  await site.as('host').delete(`${path}/entries/${entry.id}`);
  expect([await isStored(site, entry), await isStored(site, bo)]).toEqual([false, true]);
  await site.as('host').delete(path);
  expect([await isStored(site, bo), (await site.request(`api/codes/${code}`)).status]).toEqual([
    false,
    404,
  ]);
});

test.for([
  [{ source: '\0'.repeat(65_536) }, undefined],
  [{ source: 'é'.repeat(32_769) }, 'A bot is at most 64 KB.'],
  [{ source: 'x'.repeat(500_000) }, 'The body is too large.'],
  [{ source: ' \n' }, 'The bot is empty.'],
  [{ language: 'c' }, 'language must be "python" or "javascript".'],
  [{ name: '' }, 'name must not be empty.'],
])(
  'entry %# gets the error $1, and a refusal keeps the one before',
  async ([fields, error], { site }) => {
    const { handIn, view } = await openContest(site);
    const [before] = (await handIn('Ada')).body.entries;
    expect((await handIn('Ada', fields)).body.error).toBe(error);
    expect((await view('Ada')).entries[0].id === before.id).toBe(error !== undefined);
  },
);

test('a contest takes 250 entries from one address, and those can still be replaced', async ({
  site,
}) => {
  const { handIn } = await openContest(site);
  for (let pupil = 0; pupil < 250; pupil++)
    expect((await handIn(`Pupil${pupil}`)).status).toBe(200);
  expect((await handIn('Late')).body.error).toBe('A contest takes at most 250 entries.');
  expect((await handIn('Pupil7')).status).toBe(200);
});

test('first entries count against an address', async () => {
  const site = await Site.start({ limits: { 'rooms-per-address': 14 } });
  onTestFinished(() => site.stop());
  const { handIn } = await openContest(site);
  const statuses = [];
  for (const who of ['Ada', 'Ada', 'Bo']) statuses.push((await handIn(who)).status);
  expect(statuses).toEqual([200, 200, 429]);
});

test('an entry is in its author’s export, and goes when either side is deleted', async ({
  site,
}) => {
  const { path, handIn, view } = await openContest(site);
  const [ada] = (await handIn('Ada')).body.entries;
  const [bo] = (await handIn('Bo')).body.entries;
  const exported = async (who) => (await site.as(who).get('me/export')).body.contests;
  expect(await exported('Ada')).toMatchObject([
    { name: 'Year 9', entries: [{ ...ada, source: CODE }] },
  ]);
  expect(await exported('host')).toMatchObject([{ isHost: true, entries: [] }]);

  await site.as('Ada').delete('me');
  expect([(await view('host')).entries, await isStored(site, ada)]).toEqual([[bo], false]);
  await site.as('host').delete('me');
  expect([(await site.as('Bo').get(path)).status, await isStored(site, bo)]).toEqual([404, false]);
});

test('a contest is removed after 180 days', async ({ site }) => {
  const { path, handIn } = await openContest(site);
  const [entry] = (await handIn('Ada')).body.entries;
  await site.skipTime(179 * DAY_MS);
  await site.clock.advance(20_000);
  expect(await isStored(site, entry)).toBe(true);
  await site.skipTime(DAY_MS);
  await site.clock.advance(20_000);
  expect([(await site.as('host').get(path)).status, await isStored(site, entry)]).toEqual([
    404,
    false,
  ]);
});

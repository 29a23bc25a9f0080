// Names and codes, as people type them in several languages.
import { expect, onTestFinished } from 'vitest';
import { spokenCode } from '../../shared/protocol/code.ts';
import { openArena } from '../support/arenas.ts';
import { PLAIN_ENV, serve } from '../support/program.ts';
import { siteWith } from '../support/servers.ts';
import { test } from '../support/site-test.ts';

test('the owner’s words count for players, seats, arenas and contests', async () => {
  const site = await siteWith({ refuseWords: ['smelly'], allowWords: ['Fick'] });
  const seat = await site.seat(await site.createRoom({ public: true }), 'blue', 'ada');
  const arena = await openArena(site);
  const contest = (await site.as('host').post('contests', {})).body;
  const refusalsOf = async (name) => {
    const entry = { name, language: 'python', source: 'pass' };
    return [
      (await site.as('ada').post('me', { name })).body,
      (await seat.send({ type: 'sit', name })).refusedName,
      (await arena.join('ada', name)).body,
      (await site.as('ada').post(`contests/${contest.id}/entries`, entry)).body,
    ].map((answer) => answer?.detail?.key);
  };
  for (const name of ['Sm3lly Sam', 'Connard'])
    expect(await refusalsOf(name)).toEqual(Array(4).fill('name-rude'));
  expect(await refusalsOf('Anna Fick')).toEqual(Array(4).fill(undefined));
  expect((await site.as('ada').me()).name).toBe('Anna Fick');
});

/** The full-width forms are U+FEE0 above ASCII. */
const fullWidth = (code) =>
  spokenCode(code.toLowerCase())
    .replaceAll(' ', '-')
    .replace(/./g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));

test('every code and key may be typed in full width', async ({ site }) => {
  const room = (await site.request(`api/rooms/${await site.createRoom()}`)).body;
  const contest = (await site.as('host').post('contests', {})).body;
  for (const { id, code } of [room, await openArena(site), contest])
    expect((await site.as('ada').get(`codes/${fullWidth(code)}`)).body.id).toBe(id);
  const { id } = await site.as('host').me();
  for (const kind of ['link', 'recovery-key']) {
    const { code } = (await site.as('host').post(`me/${kind}`, {})).body;
    await site.as(kind).post('link', { code: fullWidth(code) });
    expect((await site.as(kind).me()).id).toBe(id);
  }
});

test('serve takes the owner’s words from a flag that is given twice, and from the environment', async ({
  folder,
}) => {
  const flags = ['--data', folder, '--refuse-words', 'smelly', '--refuse-words', 'poo head'];
  const site = await serve(flags, 0, { env: { ...PLAIN_ENV, P2LIFE_ALLOW_WORDS: 'Fick' } });
  onTestFinished(() => site.program.kill());
  await site.as('ada').post('contests', {});
  const statuses = [];
  for (const name of ['Smelly', 'Poo Head', 'Anna Fick'])
    statuses.push((await site.as('ada').post('me', { name })).status);
  expect(statuses).toEqual([400, 400, 200]);
});

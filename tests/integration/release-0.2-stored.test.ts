// What release 0.2 stored must open in every later one. Answers may gain fields, but lose none.
import { describe, expect, test } from 'vitest';
import { expectRecordedAnswers } from '../support/release-0.2-answers.ts';
import {
  ARENAS,
  asDevice,
  LINK_CODE,
  PLAYER_IDS,
  recorded,
  RECOVERY_KEY,
  restoreRelease,
  ROOMS,
  STOPPED_AT,
  TOKENS,
  wholeHistory,
} from '../support/release-0.2.ts';
import { answersAbout, connect, letPass, playToEnd } from '../support/release.ts';
import { placeFor, siteWith } from '../support/servers.ts';
import { STORES } from '../support/stores.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const ROOM_ANSWERS = recorded('rooms.json');
const ENDINGS = recorded('endings.json');
const CAMPAIGN = 'rated Campaign in round 5';

const get = async (site, path) => (await site.request(`api/${path}`)).body;
const viewOf = (site, name) => get(site, `rooms/${ROOMS[name].id}`);
const arenaView = (site, name) => get(site, `arenas/${ARENAS[name].id}`);
const arenaCommand = (site, name, device, command) =>
  asDevice(site, device).post(`arenas/${ARENAS[name].id}/commands`, command);

async function expectRecordedEnding(site, name) {
  expect(await playToEnd(site, ROOMS[name]), name).toMatchObject(ENDINGS[name].replay);
}

/** Waits for a condition while the fake clock runs, since a sweep or a notice may have to come. */
function eventually(site, read) {
  return expect.poll(async () => (await letPass(site, 500), read()));
}

/** Each player's wins, draws, losses and points must be those of the arena's matches. */
function expectStandingsToAddUp({ name, players, matches }) {
  for (const { id, ...standing } of players) {
    const own = matches.filter(({ blue, orange }) => [blue, orange].includes(id));
    const wins = own.filter((match) => match[match.result.winner] === id).length;
    const draws = own.filter(({ result }) => result.winner === null).length;
    const losses = own.length - wins - draws;
    expect(standing, name).toMatchObject({ wins, draws, losses, points: 2 * wins + draws });
  }
}

describe.each(STORES)('what release 0.2 left in %s', (store) => {
  async function open(outage = 0) {
    const place = await placeFor(store);
    await restoreRelease(store, place);
    return siteWith({ where: place.where, time: STOPPED_AT + outage });
  }

  test('players, arenas and rooms answer as they did, at the first start and at the second', async () => {
    const first = await open();
    await expectRecordedAnswers(first, 'the first start');
    await first.halt();
    const site = await siteWith({ where: first.where, time: STOPPED_AT });
    await expectRecordedAnswers(site, 'the second start');

    for (const [name, answers] of Object.entries(ROOM_ANSWERS))
      expect(await answersAbout(site, ROOMS[name]), name).toMatchObject(answers);
    for (const [name, { id, code }] of Object.entries(ARENAS))
      if (name !== 'finished')
        expect(await get(site, `codes/${code}`), name).toMatchObject({ id, arena: true });

    // Every seat's player is now connected, so the lobby lists their public rooms.
    const lobby = async () => (await get(site, 'rooms')).sort((a, b) => a.id.localeCompare(b.id));
    await eventually(site, lobby).toMatchObject(recorded('lobby.json'));
  });

  test('keys add devices, a removed device stays out, and a fixed name stays fixed', async () => {
    const site = await open();
    const traveller = { id: PLAYER_IDS.traveller, name: 'Traveller' };
    const link = async (device, code) => (await site.as(device).post('link', { code })).body;
    expect(await link('tablet', LINK_CODE)).toMatchObject(traveller);
    expect(await link('latecomer', LINK_CODE)).toMatchObject({ code: 'unknown-code' });
    expect(await link('desktop', RECOVERY_KEY)).toMatchObject(traveller);
    expect(await link('television', RECOVERY_KEY)).toMatchObject(traveller);
    expect((await site.as('tablet').get('me/devices')).body.devices).toHaveLength(5);
    expect((await site.join(ROOMS['by days, in round 2'].id, 'tablet')).view.you).toBe('blue');

    for (const device of ['removed device', 'deleted'])
      expect(await asDevice(site, device).me(), device).toMatchObject({ code: 'signed-out' });
    // The removed device is the one that took this seat.
    const { id } = ROOMS['by days, waiting'];
    const removed = site.open({ room: id, token: TOKENS['removed device'] });
    await removed.until(({ view, problems }) => view || problems.length > 0);
    expect(removed.problems).toMatchObject([{ code: 'signed-out' }]);

    const fixed = asDevice(site, 'fixed');
    expect((await fixed.post('me', { name: 'My own' })).body).toMatchObject({ code: 'not-now' });
    expect(await fixed.me()).toMatchObject({ name: 'Set by the owner' });
  });

  test('a token last seen by release 0.1 still becomes a player, with its match', async () => {
    const api = asDevice(await open(), 'away since 0.1');
    expect(await api.me()).toMatchObject({ name: "O'Bob", record: { wins: 1, losses: 0 } });
    expect(await api.matches()).toMatchObject([{ id: ROOMS['upgraded from 0.1'].id }]);
  });

  test('an hour later no clock has lost time, and the orders and the deletion are carried out', async () => {
    const site = await open(HOUR);
    for (const name of [CAMPAIGN, 'by days, in round 2', 'running arena, match 3']) {
      const { deadline } = ROOM_ANSWERS[name].spectator;
      expect(await viewOf(site, name), name).toMatchObject({ deadline: deadline + HOUR });
    }
    const { body } = await site.as('tablet').post('link', { code: LINK_CODE });
    expect(body).toMatchObject({ code: 'unknown-code' });

    await site.skipTime(MINUTE);
    const rooms = ['to be renamed', 'to be removed', 'half deleted, first', 'half deleted, second'];
    const blueName = async (name) =>
      (await get(site, `rooms/${ROOMS[name].id}/replay`)).players.blue;
    await eventually(site, () => Promise.all(rooms.map(blueName))).toEqual([
      'Ordered name',
      ...Array(3).fill('Former player'),
    ]);
    const renamed = asDevice(site, 'to be renamed');
    expect((await renamed.post('me', { name: 'My own' })).body).toMatchObject({ code: 'not-now' });
    expect(await renamed.me()).toMatchObject({ name: 'Ordered name' });
    for (const name of ['to be removed', 'half deleted']) {
      expect(await asDevice(site, name).me(), name).toMatchObject({ code: 'signed-out' });
      const profile = await get(site, `players/${PLAYER_IDS[name]}`);
      expect(profile, name).toMatchObject({ code: 'unknown-player' });
    }
    expect(await asDevice(site, 'witness').matches()).toHaveLength(4);
  });

  test('the rated Campaign and the matches by days play on to the same end, and are counted', async () => {
    const site = await open();
    await expectRecordedEnding(site, CAMPAIGN);
    const { blue, orange } = ENDINGS[CAMPAIGN].ratings;
    const near = ({ after }) => ({ value: expect.closeTo(after.value, 1), matches: 22 });
    expect((await get(site, 'leaderboard')).players).toMatchObject([
      { id: PLAYER_IDS.veteran, rating: near(blue) },
      { id: PLAYER_IDS.rival, rating: near(orange) },
    ]);

    // One of these seats is held under an alias, and the other was taken by the removed device.
    const byDays = ['by days, in round 2', 'by days, waiting'];
    for (const name of byDays) await expectRecordedEnding(site, name);
    const laptop = asDevice(site, 'laptop');
    expect((await laptop.me()).record).toMatchObject({ wins: 3, losses: 1, draws: 0 });
    const latest = (await laptop.matches()).slice(0, 2).reverse();
    expect(latest).toMatchObject(byDays.map((name) => ({ id: ROOMS[name].id })));
  });

  test('a rated match by days is forfeited at its deadline by the one who never moved', async () => {
    const site = await open();
    await site.skipTime(DAY);
    await eventually(site, () => asDevice(site, 'absent').me()).toMatchObject({
      rating: { matches: 1 },
      record: { losses: 1 },
    });
    expect(await viewOf(site, 'by days and rated, with one move made')).toMatchObject({
      result: { winner: 'blue', reason: 'forfeit' },
    });
  });

  test('the offer of a rematch is accepted, and the one who waits for a quick match is met', async () => {
    const site = await open();
    const offered = ROOMS['with an offer of a rematch'];
    const friend = await connect(site, offered.id, offered.tokens.orange);
    await friend.send({ type: 'rematch' });
    await friend.until(({ view }) => view.rematch.room);
    const challenger = await connect(site, friend.view.rematch.room, offered.tokens.blue);
    expect(challenger.view).toMatchObject({ you: 'orange', series: { blue: 0, orange: 1 } });

    const waiting = ROOMS['waiting for a quick match'];
    await connect(site, waiting.id, waiting.tokens.blue);
    await letPass(site, 2000);
    expect((await site.as('stranger').post('quick-match')).body.id).toBe(waiting.id);
  });

  test('every arena goes on to its end, with standings that add up', async () => {
    const site = await open();
    const views = async () => {
      const all = Object.keys(ARENAS).map(async (name) => [name, await arenaView(site, name)]);
      return Object.fromEntries(await Promise.all(all));
    };
    const asHost = async (name, type) => {
      const { status, body } = await arenaCommand(site, name, ARENAS[name].host, { type });
      expect(status, `${type} in ${name}: ${body.error}`).toBe(200);
    };
    const before = await views();
    const join = async (name, device) =>
      (await arenaCommand(site, name, device, { type: 'join' })).body;
    expect(await join('running', 'running 4')).toMatchObject({ code: 'not-seated' });
    expect(await join('waiting', 'stranger')).toMatchObject({ code: 'not-now' });

    for (const name of ['waiting', 'generated names']) await asHost(name, 'start');
    for (const name of ['paused', 'long']) await asHost(name, 'resume');
    const matchCounts = async () => {
      const now = await views();
      return ['waiting', 'generated names', 'long'].map((name) => now[name].matches.length);
    };
    await eventually(site, matchCounts).toEqual([1, 1, 102]);
    // The arena that is nearly over is left to its own clock.
    await eventually(site, () => arenaView(site, 'nearly over')).toMatchObject({ closing: true });
    for (const name of [
      'waiting',
      'generated names',
      'paused',
      'long',
      'running',
      'bot filling in',
    ])
      await asHost(name, 'end');

    for (const name of Object.keys(ENDINGS).filter((name) => name.includes(' arena, ')))
      await expectRecordedEnding(site, name);
    // A later bot may choose other moves, so its match has no recorded end.
    const { rounds } = await playToEnd(site, ROOMS['bot filling in arena, match 2']);
    expect(rounds).toHaveLength(2);
    for (const name of ['waiting', 'generated names', 'long']) {
      const { room } = (await arenaView(site, name)).matches.at(-1);
      const entrant = await connect(site, room, TOKENS[ARENAS[name].entrants[0]]);
      expect(await entrant.send({ type: 'resign' }), name).toMatchObject({ ok: true });
    }

    const phases = async () => new Set(Object.values(await views()).map(({ phase }) => phase));
    await eventually(site, phases).toEqual(new Set(['finished']));
    for (const [name, after] of Object.entries(await views())) {
      const names = ({ players }) => players.map((player) => player.name).sort();
      expect(names(after), name).toEqual(names(before[name]));
      const rooms = ({ matches }) => matches.map(({ room }) => room);
      expect(rooms(after), name).toEqual(expect.arrayContaining(rooms(before[name])));
      expectStandingsToAddUp(after);
    }
    const entrant = asDevice(site, 'long 1');
    const { matches } = await wholeHistory(entrant, `players/${(await entrant.me()).id}/matches`);
    expect(new Set(matches.map(({ id }) => id)).size).toBe(102);
  });
});

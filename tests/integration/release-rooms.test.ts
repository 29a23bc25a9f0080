// What a release has stored must open in every later one. Answers may gain fields, but lose none.
import { describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/program.ts';
import {
  answersAbout,
  connect,
  letPass,
  lobbyWithAllBack,
  playToEnd,
  recorded,
  restoreRelease,
  ROOMS,
  STOPPED_AT,
} from '../support/release.ts';
import { Site } from '../support/site.ts';
import { tokenOf } from '../support/visitors.ts';
import { emptyPlace, STORES } from '../support/stores.ts';

const HOUR = 3_600_000;
const ANSWERS = recorded('answers.json');
const ENDINGS = recorded('endings.json');

const roomsWhere = (holds) => Object.keys(ROOMS).filter((name) => holds(ANSWERS[name].spectator));
const viewOf = async (site, name) => (await site.request(`api/rooms/${ROOMS[name].id}`)).body;

/** Released clients refuse a replay with another version, or with any other key in its settings. */
function expectReplay(replay, expected) {
  expect(replay).toMatchObject(expected);
  expect(replay.settings).toEqual(expected.settings);
}

describe.each(STORES)('what release 0.1 left in %s', (store) => {
  async function restored(stoppedAt?) {
    const place = await emptyPlace(store);
    onTestFinished(() => place.remove());
    await restoreRelease(store, place, stoppedAt);
    return place;
  }

  async function open(outage = 0) {
    const { where } = await restored();
    const site = await Site.start({ where, time: STOPPED_AT + outage });
    onTestFinished(() => site.stop());
    return site;
  }

  test('every room answers as it did, at the first start and at the second', async () => {
    const { where } = await restored();
    for (const start of ['first', 'second']) {
      const site = await Site.start({ where, time: STOPPED_AT });
      onTestFinished(() => site.stop());
      for (const [name, room] of Object.entries(ROOMS)) {
        const answers = await answersAbout(site, room);
        expect(answers, `${name}, ${start} start`).toMatchObject(ANSWERS[name]);
        expect(answers.replay.settings).toEqual(ANSWERS[name].replay.settings);
      }
      await site.halt();
    }
  });

  test('the lobby lists the public rooms once their players are back', async () => {
    expect(await lobbyWithAllBack(await open())).toMatchObject(recorded('lobby.json'));
  });

  test('an hour with no server takes no time off any clock', async () => {
    const site = await open(HOUR);
    const timed = roomsWhere(({ deadline }) => deadline);
    expect(timed).toHaveLength(3);
    for (const name of timed) {
      const { deadline } = ANSWERS[name].spectator;
      expect(await viewOf(site, name), name).toMatchObject({ deadline: deadline + HOUR });
    }
  });

  test('a clock runs out though nobody is watching', async () => {
    const site = await open();
    const name = 'placing round 1 with a clock';
    await letPass(site, ANSWERS[name].spectator.deadline - STOPPED_AT + 11_000);
    const { phase, revealedAt, placements } = await viewOf(site, name);
    expect(phase).toBe('running');
    expect(revealedAt).toBeLessThan(site.clock.now());
    expect(placements).toEqual(ENDINGS[name].rounds[0].placements);
  });

  test('a year later the replays are kept, and an untouched room is gone', async () => {
    const site = await open(365 * 24 * HOUR);
    await letPass(site, 11_000);
    for (const name of roomsWhere(({ result }) => result && result.reason !== 'aborted')) {
      const { body } = await site.request(`api/rooms/${ROOMS[name].id}/replay`);
      expectReplay(body, ANSWERS[name].replay);
    }
    expect(await viewOf(site, 'waiting and empty')).toMatchObject({ code: 'unknown-room' });
  });

  test.for(Object.keys(ENDINGS))('the room "%s" plays on to the same end', async (name) => {
    expectReplay(await playToEnd(await open(), ROOMS[name]), ENDINGS[name]);
  });

  // A later bot may choose other moves, so these have no recorded end.
  test.for(roomsWhere(({ seats }) => seats.orange?.bot))(
    'the room "%s" plays all its rounds',
    async (name) => {
      const { settings, placements } = ANSWERS[name].spectator;
      const replay = await playToEnd(await open(), ROOMS[name]);
      expectReplay(replay, { version: 1, settings, result: { reason: 'score' } });
      expect(replay.rounds).toHaveLength(settings.rounds);
      expect(replay.rounds[0].placements).toMatchObject(placements ?? {});
    },
  );

  test('a stranger who asks for a quick match meets the one who was waiting', async () => {
    const site = await open();
    const { id, tokens } = ROOMS['waiting for a quick match'];
    await connect(site, id, tokens.blue);
    await letPass(site, 2000);
    const { body } = await site.request('api/quick-match', { token: tokenOf('stranger') });
    expect(body.id).toBe(id);
  });

  test('a rematch that was offered can be accepted, and carries the series', async () => {
    const site = await open();
    const { id, tokens } = ROOMS['finished by score'];
    const blue = await connect(site, id, tokens.blue);
    const { series } = ANSWERS['finished by score'].spectator;
    await blue.send({ type: 'rematch' });
    await blue.until(({ view }) => view.rematch.room);
    expect((await connect(site, blue.view.rematch.room, tokens.blue)).view).toMatchObject({
      you: 'orange',
      series: { blue: series.orange, orange: series.blue, draws: series.draws },
    });
  });

  test('p2life serve opens it on the real clock', async () => {
    const server = await serve((await restored(Date.now() - HOUR)).flags);
    onTestFinished(async () => {
      for (const client of server.clients) client.close();
      await server.program.kill();
    });
    for (const name of ['finished Campaign', 'placing round 2 of a default Campaign'])
      expect(await answersAbout(server, ROOMS[name]), name).toMatchObject(ANSWERS[name]);
  });
});

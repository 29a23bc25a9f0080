import { describe, expect, test } from 'vitest';
import { endingOf, RECONNECTING, seenBy } from '../support/endings.ts';
import { LIVELY, pentominoAt } from '../support/openings.ts';
import { placeFor, seated, started } from '../support/servers.ts';
import { ALL_STORES } from '../support/stores.ts';

/** Resolves once each client has been greeted on a new connection. */
function greetedAgain(clients) {
  const greeted = ({ socket }) =>
    new Promise((resolve) => socket.once('connect', () => socket.once('view', resolve)));
  return Promise.all(clients.map(greeted));
}

async function crashable(store) {
  const { flags } = await placeFor(store);
  let server = await started(flags);
  const crash = async (clients) => {
    const back = greetedAgain(clients);
    await server.program.kill('SIGKILL');
    server = await started(flags, server.port);
    await back;
  };
  return { server, crash };
}

describe.each(ALL_STORES)('kill -9 on %s', (store) => {
  test('in every phase, all that was acknowledged is there afterwards, and no placing time is lost', async () => {
    const { server, crash } = await crashable(store);
    const room = await server.createRoom({ rounds: 2, generations: 60, speed: 30, seconds: 900 });
    const blue = await seated(server, room, 'blue');
    await blue.place(LIVELY.blue, true);
    await crash([blue]);
    expect(blue.view).toMatchObject({
      phase: 'waiting',
      you: 'blue',
      draft: { cells: LIVELY.blue, locked: true },
    });

    const orange = await seated(server, room, 'orange');
    const all = [blue, orange, await server.join(room, undefined, RECONNECTING)];
    await orange.reaches('placing');
    await orange.place(LIVELY.orange);
    const { deadline } = orange.view;
    await crash(all);
    expect(orange.view).toMatchObject({
      phase: 'placing',
      draft: { cells: LIVELY.orange, locked: false },
    });
    expect(orange.view.deadline).toBeGreaterThan(deadline);

    await orange.place(LIVELY.orange, true);
    await crash(all);
    await blue.until(({ generations }) => generations.at(-1) > 5);
    await crash(all);
    await Promise.all(all.map((client) => client.reaches('placing')));
    await blue.place(
      pentominoAt(0, 29).filter(([x, y]) => blue.boards.at(-1)[y][x] === '.'),
      true,
    );
    const reinforcements = blue.view.draft.cells;
    await crash(all);
    await orange.place([], true);
    await blue.reaches('finished');
    await crash(all);

    const { replay, ending } = await endingOf(server, room);
    expect(replay.rounds.map(({ placements }) => placements)).toEqual([
      LIVELY,
      { blue: reinforcements, orange: [] },
    ]);
    for (const client of all) expect(await seenBy(client)).toEqual(ending);
  });

  test('bots that were thinking carry on', async () => {
    const { server, crash } = await crashable(store);
    const room = await server.createRoom({
      generations: 40,
      speed: 60,
      seconds: null,
      bots: { blue: 'hard', orange: 'hard' },
    });
    const spectator = await server.join(room, undefined, RECONNECTING);
    await crash([spectator]);
    expect(await seenBy(spectator)).toEqual((await endingOf(server, room)).ending);
  });
});

import { request } from 'node:http';
import fc from 'fast-check';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { DEFAULT_LIMITS } from '../../server/system/limits.ts';
import { quickDraft } from '../../shared/bots/search.ts';
import { SIDES } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { DraftSync } from '../../shared/protocol/draft-sync.ts';
import { endingOf, seenBy } from '../support/endings.ts';
import { LIVELY } from '../support/openings.ts';
import { referenceDuel } from '../support/reference.ts';
import { SEED, Site } from '../support/site.ts';
import { tokenOf } from '../support/visitors.ts';
import { test } from '../support/site-test.ts';

test.for([1, 2, 3, 4, 5, 6])(
  'with commands dropped, repeated and delayed, all viewers converge on the replay (seed %i)',
  async (seed, { site }) => {
    const random = seededRandom(seed);
    const settings = { rounds: 3, generations: 10, seconds: null };
    const match = await site.startMatch(settings);
    const strays = [];
    const deliverStrays = async (chance) => {
      for (const stray of strays.filter(() => random() < chance))
        await match[stray.side].send(stray.command);
    };
    const lossy = (side) => async (command) => {
      for (;;) {
        if (random() < 0.5) strays.push({ side, command });
        await deliverStrays(0.2);
        const reply = random() < 0.3 ? null : await match[side].send(command);
        if (reply && random() > 0.3)
          return reply.ok ? reply : Promise.reject(new Error(reply.error));
      }
    };

    const intended = [];
    const spectators = [];
    for (let round = 1; round <= 3; round++) {
      intended.push({});
      for (const side of random() < 0.5 ? SIDES : SIDES.toReversed()) {
        if (random() < 0.5) {
          await site.disconnect(match[side]);
          match[side] = await site.join(match.room, side);
        }
        spectators.push(await site.join(match.room));
        const player = match[side];
        await site.runUntil(player, ({ view }) => view.phase === 'placing' && view.round === round);
        const turn = makeTurn(
          player.view.settings,
          player.positions.at(-1) ?? emptyPosition(player.view.settings),
          side,
        );
        const sync = new DraftSync(lossy(side), {
          changed: () => {},
          refused: (error) => expect.fail(error.message),
        });
        sync.observe(player.view);
        for (let edit = 5; edit >= 0; edit--) {
          intended.at(-1)[side] = quickDraft(turn, random);
          sync.submit({ cells: intended.at(-1)[side], locked: edit === 0 });
          if (edit === 0 || random() < 0.6) await expect.poll(() => sync.isSaved).toBe(true);
        }
      }
      await deliverStrays(1);
    }
    await site.clock.advance(5000);

    const { replay, ending } = await endingOf(site, match.room);
    expect(replay.rounds.map(({ placements }) => placements)).toEqual(intended);
    for (const client of [match.blue, match.orange, ...spectators])
      expect(await seenBy(client)).toEqual(ending);
  },
);

const junk = fc.jsonValue({ maxDepth: 3 });
const badEvents = fc.oneof(
  fc.tuple(
    fc.oneof(fc.string(), fc.integer(), fc.constantFrom('__proto__', 'error', 'view', 'frame')),
    junk,
  ),
  fc.tuple(fc.constant('command'), junk),
  fc.tuple(
    fc.constant('command'),
    fc.record(
      {
        type: fc.constantFrom('draft', 'bot', 'free'),
        side: junk,
        level: junk,
        round: junk,
        revision: junk,
        cells: junk,
        locked: junk,
      },
      { requiredKeys: ['type'] },
    ),
  ),
);
const badRequests = fc.record({
  method: fc.constantFrom('GET', 'POST', 'PUT', 'DELETE'),
  path: fc
    .tuple(
      fc.constantFrom(
        '/api/rooms/',
        '/api/codes/',
        '/api/quick-match/',
        '/assets/',
        '/socket.io/?EIO=4&sid=',
        '/api/',
      ),
      fc.stringMatching(/^[\w%./~-]{0,12}$/),
    )
    .map((parts) => parts.join('')),
  body: fc.oneof(
    fc.string(),
    junk.map((value) => JSON.stringify({ width: [value], bots: value })),
  ),
});
const badPackets = fc.oneof(
  fc.string(),
  fc
    .tuple(fc.constantFrom('40', '42', '421', '43', '451-', '40/lobby,', '40/x,'), junk)
    .map(([kind, value]) => kind + JSON.stringify(value)),
  fc.uint8Array(),
);

function statusOf(root, { method, path, body }) {
  return new Promise((resolve, reject) => {
    const { hostname, port } = new URL(root);
    const headers = { 'content-length': Buffer.byteLength(body) };
    request({ hostname, port, method, path, headers }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end(body);
  });
}

async function sendPackets(root, packets) {
  const socket = new WebSocket(`${root.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`);
  await new Promise((resolve) => socket.once('message', resolve));
  for (const packet of packets) socket.send(packet);
  socket.close();
  await new Promise((resolve) => socket.once('close', resolve));
}

test('a match ends rightly beside more than 10,000 malformed events, packets and requests', async () => {
  const site = await Site.start({
    limits: Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((name) => [name, 1e6])),
  });
  onTestFinished(() => site.stop());
  const { room, blue, orange } = await site.revealMatch({ generations: 100 }, LIVELY);
  const vandals = [orange, site.open({ room, token: tokenOf('vandal') })];
  const [events, requests, packets] = [
    fc.sample(badEvents, 8400),
    fc.sample(badRequests, 1800),
    fc.sample(badPackets, 600),
  ];

  const accepted = [];
  const statuses = new Set();
  for (let batch = 0; batch < 120; batch++) {
    const replies = events
      .splice(0, 70)
      .map(([name, payload], index) => vandals[index % 2].socket.emitWithAck(name, payload));
    accepted.push(...(await Promise.all(replies)).filter(({ ok, error }) => ok || !error));
    for (const status of await Promise.all(
      requests.splice(0, 15).map((bad) => statusOf(site.root, bad)),
    ))
      statuses.add(status);
    await sendPackets(site.root, packets.splice(0, 5));
    await site.clock.advance(100);
  }

  const { boards, score } = referenceDuel(blue.view.settings, LIVELY, SEED);
  for (const player of [blue, orange])
    expect([(await seenBy(player)).result.score, player.boards]).toEqual([score, boards]);
  expect([accepted, [...statuses].filter((status) => status >= 500), site.logs]).toEqual([
    [],
    [],
    [],
  ]);
});

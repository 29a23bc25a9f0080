// The server being measured, and matches on it.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseCoordinates } from '../../shared/formats/coordinates.ts';
import { bySide, SIDES } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { fillAtRandom } from '../../shared/match/fill.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';
import { makeToken } from '../../shared/protocol/token.ts';
import { REVEAL_MS } from '../../shared/protocol/views.ts';
import { boardOf, referenceDuel } from '../support/reference.ts';
import { Visitors } from '../support/visitors.ts';
import { BareSocket } from './bare-socket.ts';

const recorded = JSON.parse(readFileSync('tests/bench/openings.json', 'utf8'));
export const SEED = recorded.seed;
export const OPENINGS = recorded.openings.map((opening) =>
  bySide((side) => parseCoordinates(opening[side]).map(({ cell }) => cell)),
);

export async function startSubject(options) {
  const settings = JSON.stringify({ seed: SEED, ...options });
  const child = fork('tests/bench/subject.js', [settings], {
    execArgv: ['--expose-gc', ...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? [])],
  });
  child.on('exit', (code) => assert.equal(code, 0, 'The server crashed.'));
  const [root] = await once(child, 'message');
  return Object.assign(new Visitors(), {
    root,
    pid: child.pid,
    usage: async (collect = false) => (child.send(collect), (await once(child, 'message'))[0]),
    stop: () => (child.disconnect(), once(child, 'exit')),
  });
}

/** Stays in a room to its end, with a side playing `cells`. Frames are kept to be checked later. */
export function attend(root, room, side?, cells?) {
  const socket = new BareSocket(root, { room, token: side && makeToken() });
  const seen = { frames: [], times: [], bytes: 0, revealedAt: 0 };
  const greeted = once(socket, 'heard').then(() => {
    if (!side) return;
    socket.command({ type: 'sit', side });
    socket.command({ type: 'draft', round: 1, revision: 0, cells, locked: true });
  });
  socket.on('frame', (frame, bytes) => {
    seen.times.push(Date.now());
    seen.frames.push(frame);
    seen.bytes += bytes;
  });
  const ended = new Promise((resolve, reject) => {
    socket.on('error', reject).on('close', () => reject(new Error('The server hung up.')));
    socket.on('heard', () => {
      seen.revealedAt ||= socket.view.revealedAt ?? 0;
      if (socket.view.phase === 'finished') resolve(socket.close());
    });
  });
  return Object.assign(seen, { greeted, ended, leave: () => socket.close() });
}

/** Starts the match that costs the most to run. */
export async function largestMatch(server) {
  const settings = parseSettings({
    width: 128,
    height: 128,
    cells: 1000,
    generations: 2000,
    speed: 60,
    edges: 'wrap',
  });
  const room = await server.createRoom(settings);
  const cells = (side) =>
    fillAtRandom(makeTurn(settings, emptyPosition(settings), side), [], seededRandom(1));
  return { room, players: SIDES.map((side) => attend(server.root, room, side, cells(side))) };
}

/** Starts matches evenly over `spreadMs`. Their clients are spread over the servers. */
export async function startMatches(
  servers,
  count,
  { settings = {}, spectators = 0, spreadMs = 0 } = {},
) {
  const matches = Array.from({ length: count }, async (_, index) => {
    await sleep((index * spreadMs) / count);
    const room = await servers[0].createRoom(settings);
    const opening = index % OPENINGS.length;
    let joined = 0;
    const join = (side?) => {
      const { root } = servers[joined++ % servers.length];
      return Object.assign(attend(root, room, side, OPENINGS[opening][side]), { opening });
    };
    const audience = [];
    while (audience.length < spectators) {
      audience.push(join());
      await audience.at(-1).greeted;
    }
    return [...audience, ...SIDES.map(join)];
  });
  return (await Promise.all(matches)).flat();
}

export const allEnded = (clients) => Promise.all(clients.map(({ ended }) => ended));

/** How late each generation of default matches came, in ms, of those due between two times. */
export function latenessOf(clients, from = 0, to = Infinity) {
  return clients.flatMap(({ times, revealedAt }) =>
    times.slice(1).flatMap((time, index) => {
      const due = revealedAt + REVEAL_MS + (index + 1) * 100;
      return due >= from && due <= to ? time - due : [];
    }),
  );
}

const expected = [];

/** Decodes every frame of default matches, checks it against the plain rules, and counts those missing. */
export function countLost(clients) {
  let lost = 0;
  for (const { frames, opening } of clients) {
    expected[opening] ??= referenceDuel(
      { width: 48, height: 32, generations: 200 },
      OPENINGS[opening],
      recorded.seed,
    ).boards.map(boardOf);
    let position = null;
    for (const frame of frames) {
      position = parseFrame(frame, position);
      assert.deepEqual(position.board, expected[opening][position.generation]);
    }
    lost += 201 - frames.length;
  }
  return lost;
}

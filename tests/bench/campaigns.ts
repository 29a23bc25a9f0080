// A steady number of rated Campaigns, whose players behave as people do on the page.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { quickDraft } from '../../shared/bots/search.ts';
import { SIDES } from '../../shared/life/board.ts';
import { pick, seededRandom } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { positionAfter } from '../../shared/match/round.ts';
import { BitReader } from '../../shared/protocol/bits.ts';
import { DraftSync } from '../../shared/protocol/draft-sync.ts';
import { makeToken } from '../../shared/protocol/token.ts';
import { REVEAL_MS } from '../../shared/protocol/views.ts';
import { BareSocket } from './bare-socket.ts';
import { OPENINGS, SEED } from './load.ts';

/** A round takes about this long, so matches that start over this time are evenly out of step. */
const ROUND_MS = 17_000;
const ROUNDS = 6;

/** Decoding every board made the load pause for its garbage, which counted as the server's lateness. */
function generationOf(frame) {
  const bits = new BitReader(frame.slice(0, 8));
  bits.read(2);
  return bits.readNumber();
}

/** Draws five strokes a second for 6 to 10 s, watches a test run of 3 s half way, and locks in. */
async function place(socket, sync, cells, round, random) {
  const strokes = 30 + Math.floor(random() * 21);
  for (let stroke = 1; stroke <= strokes && !socket.isClosed; stroke++) {
    await sleep(200);
    const placed = cells.slice(0, 1 + (stroke % cells.length));
    sync.submit({ cells: placed, locked: false });
    if (stroke !== strokes >> 1) continue;
    await socket.command({ type: 'test', round, used: 1, cells: placed });
    await sleep(3000);
  }
  sync.submit({ cells, locked: true });
}

/** Plays one side to the end. Drafts are saved by the page's own code, at its pace. */
async function play(load, server, room, token, side, random) {
  const socket = await BareSocket.open(server.root, { room, token, echo: false });
  load.sockets.add(socket);
  const send = async (command) => {
    const sentAt = Date.now();
    const reply = await socket.command(command);
    load.saves.push(Date.now() - sentAt);
    return reply;
  };
  const sync = new DraftSync(send, { changed() {} }, () => true);
  let { view } = socket;
  let position = emptyPosition(view.settings);
  let generation = null;
  socket.on('heard', () => {
    sync.observe((view = socket.view));
    if (view.phase === 'running' && position.round < view.round)
      position = positionAfter(view.settings, position, view.placements, SEED);
  });
  socket.on('frame', (frame) => {
    const last = generation;
    generation = generationOf(frame);
    if (view.phase !== 'running' || generation !== last + 1) return;
    const step = generation - (view.round - 1) * view.settings.generations;
    load.lateness.push(Date.now() - (view.revealedAt + REVEAL_MS + step * 100));
  });
  await socket.command({ type: 'sit', side });
  const feed = await BareSocket.open(server.root, { token, challengesOnly: true }, '/me,');
  load.sockets.add(feed);
  for (let placed = 0; view.phase !== 'finished';) {
    if (view.phase !== 'placing' || view.round === placed) await once(socket, 'heard');
    else {
      const cells =
        position.round > 0
          ? quickDraft(makeTurn(view.settings, position, side), random)
          : pick(random, OPENINGS)[side];
      await place(socket, sync, cells, (placed = view.round), random);
    }
  }
  for (const each of [socket, feed]) {
    load.sockets.delete(each);
    each.close();
  }
}

/**
 * Keeps `count` matches going, each player on any of the servers, and resolves once all are under
 * way. The first ones are cut short, by one to five rounds, so that matches end evenly from the start.
 */
export async function startCampaigns(servers, count) {
  const load = { lateness: [], saves: [], sockets: new Set(), isStopped: false };
  const keepPlaying = async (index) => {
    const random = seededRandom(index);
    const tokens = SIDES.map(() => makeToken());
    await sleep((index * ROUND_MS) / count);
    for (let rounds = 1 + (index % ROUNDS); !load.isStopped; rounds = ROUNDS) {
      const settings =
        rounds === ROUNDS ? { rated: true } : { rounds, generations: 30, testRuns: 3 };
      const room = await pick(random, servers).createRoom({ mode: 'campaign', ...settings });
      await Promise.all(
        SIDES.map((side, at) => play(load, pick(random, servers), room, tokens[at], side, random)),
      );
    }
  };
  for (let index = 0; index < count; index++) {
    keepPlaying(index).catch((error) => {
      if (!load.isStopped) throw error;
    });
  }
  await sleep(ROUND_MS + 6000);
  return {
    /** Gives how late each frame was, and how long each save took, over the next two rounds. */
    async measure() {
      load.lateness = [];
      load.saves = [];
      await sleep(2 * ROUND_MS);
      return { lateness: [...load.lateness], saves: [...load.saves] };
    },
    stop() {
      load.isStopped = true;
      for (const socket of load.sockets) socket.close();
    },
  };
}

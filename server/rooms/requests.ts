// What a client may ask of a room.
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { SIDES } from '../../shared/life/board.ts';
import { parseCode } from '../../shared/protocol/code.ts';
import type { Receipt } from '../../shared/protocol/events.ts';
import type { Reaction } from '../../shared/protocol/remarks.ts';
import { problemOf, Refusal } from '../../shared/text/refusal.ts';
import type { Players } from '../players/players.ts';
import { type Identity, seatName } from '../players/rules/identity.ts';
import { idsOf } from '../players/rules/record.ts';
import type { Device, Quota } from '../players/service.ts';
import type { Context } from '../store/context.ts';
import type { Transaction } from '../store/transaction.ts';
import { makeTurnstile, runInSlices } from '../system/time-slices.ts';
import type { BotMoves } from './bot-moves.ts';
import type { BotPool } from './bot-pool.ts';
import { CODE, PRESENCE } from './kinds.ts';
import type { Rooms } from './rooms.ts';
import { applyCommand, dismiss, react, type RoomCommand } from './rules/commands.ts';
import { NOBODY_HERE } from './rules/presence.ts';
import { closingPosition, isFinished, type Room, sideOf } from './rules/record.ts';
import { needsRematchRoom, seatRematch } from './rules/rematch.ts';
import { lastRoundFrames, replayOf, requireEndedRound } from './rules/replay.ts';
import { seatBot } from './rules/seats.ts';
import { withStart } from './rules/start.ts';
import { viewFor } from './rules/view.ts';
import type { RoomService } from './service.ts';
import type { WatchedRooms } from './watched-rooms.ts';

interface Dependencies {
  readonly context: Context;
  readonly players: Players;
  readonly rooms: Rooms;
  readonly pool: BotPool;
  readonly botMoves: BotMoves;
  readonly watchedRooms: WatchedRooms;
}

/** A command as the rules take it: with its sender, and with any name in it checked. */
interface CheckedCommand {
  readonly who: Identity | null;
  readonly command: RoomCommand;
  readonly nameRefusal?: Refusal | null;
}

/** The gzipped frames of rounds that have just ended. A whole class may ask for the same ones at once. */
function makeLastRoundCache(): LRUCache<string, Buffer, Room> {
  return new LRUCache({
    maxSize: 32 * 2 ** 20,
    sizeCalculation: ({ length }) => length,
    ttl: 60_000,
    ttlAutopurge: true,
    // Whoever is waiting for an entry gets it, even if it is evicted meanwhile.
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context: room }) {
      const frames = await runInSlices(lastRoundFrames(room));
      return promisify(gzip)(JSON.stringify({ frames }));
    },
  });
}

export function roomRequests(uses: Dependencies): RoomService {
  const { players, rooms, pool, botMoves, watchedRooms } = uses;
  const { records, clock, secrets, isRude } = uses.context;
  const lastRounds = makeLastRoundCache();
  const waitForTurn = makeTurnstile();

  /** Sitting may make a player. Any other command needs only the device, which its connection follows. */
  async function checkCommand(
    transaction: Transaction,
    device: Device | null,
    quota: Quota,
    { arena, rated, settings }: Room,
    command: RoomCommand,
  ): Promise<CheckedCommand> {
    if (!device) return { who: null, command };
    const { tokenHash } = device;
    if (command.type !== 'sit') return { who: await players.identify(tokenHash), command };
    // An arena names its own seats.
    const player = await players.findOrCreate(
      transaction,
      device,
      quota,
      arena ? '' : command.name,
    );
    const use = { isRude, isPrivate: !settings.public && !rated, isProgram: command.program };
    const { name, refusal } = arena ? {} : seatName(player, command.name, use);
    const who = { tokenHash, playerIds: idsOf(player) };
    return { who, command: { ...command, name }, nameRefusal: refusal };
  }

  async function runCommand(
    device: Device | null,
    quota: Quota,
    id: string,
    command: RoomCommand,
  ): Promise<Receipt> {
    if (command.type === 'bot') pool.requireCapacity();
    if (command.type === 'draft' && !command.locked && device) {
      const receipt = await rooms.saveEdit(id, await players.identify(device.tokenHash), command);
      if (receipt) return receipt;
    }
    let checked: CheckedCommand = { who: null, command };
    const { room } = await rooms.updateWatched(id, async (before, context, transaction) => {
      checked = await checkCommand(transaction, device, quota, before, command);
      const after = applyCommand(before, checked.who, checked.command, context);
      if (!needsRematchRoom(after)) return after;
      const rematchRoom = await rooms.add(transaction, quota, after.settings, (fresh) =>
        seatRematch(after, fresh, secrets.seed()),
      );
      return { ...after, rematch: { ...after.rematch, room: rematchRoom } };
    });
    const side = sideOf(room, checked.who);
    const receipt = { side, revision: side && room.drafts[side].revision };
    const { nameRefusal } = checked;
    return nameRefusal ? { ...receipt, refusedName: problemOf(nameRefusal) } : receipt;
  }

  async function showReaction(
    device: Device | null,
    id: string,
    reaction: Reaction,
  ): Promise<Receipt> {
    const who = device && (await players.identify(device.tokenHash));
    if (sideOf(await rooms.read(id), who)) throw new Refusal('not-now', { key: 'spectators-only' });
    await records.update(`presence ${id}`, async (transaction) => {
      const before = (await transaction.get(PRESENCE, id)) ?? NOBODY_HERE;
      const after = react(before, reaction, clock.now());
      if (after !== before) transaction.set(PRESENCE, id, after);
    });
    return { side: null, revision: null };
  }

  return {
    create: (quota, { settings, options, start, bots }) =>
      records.update('new room', (transaction) =>
        rooms.add(transaction, quota, settings, (fresh) =>
          SIDES.reduce(
            (room, side) => (bots[side] ? seatBot(room, side, bots[side], fresh.createdAt) : room),
            withStart({ ...fresh, ...options }, start, secrets.seed()),
          ),
        ),
      ),

    command: (device, quota, id, command) =>
      command.type === 'react'
        ? showReaction(device, id, command.reaction)
        : runCommand(device, quota, id, command),

    async dismiss({ tokenHash }, id) {
      const who = await players.identify(tokenHash);
      await rooms.update(id, (room) => dismiss(room, who));
    },

    watch: (id, watcher) => watchedRooms.watch(id, watcher),

    async spectatorView(id) {
      const { room, presence } = await rooms.catchUp(id);
      // A script may follow a match between bots by asking for this alone.
      botMoves.startDueMoves(room);
      return viewFor(room, null, presence, clock.now());
    },

    async ending(id) {
      const { room, presence } = await rooms.readWithPresence(id);
      const view = viewFor(room, null, presence, clock.now());
      return view.phase === 'finished' ? { view, position: closingPosition(room) } : null;
    },

    replay: async (id) => replayOf((await rooms.catchUp(id)).room, clock.now()),

    // Reading the largest room takes a few ms, and so does sending its frames, so each waits its turn.
    async lastRound(id) {
      await waitForTurn();
      const { room } = await rooms.catchUp(id);
      const { seed } = requireEndedRound(room, clock.now()).round;
      const key = `${id} ${room.rounds.length} ${seed}`;
      const gzipped = await lastRounds.forceFetch(key, { context: room });
      await waitForTurn();
      return gzipped;
    },

    async findCode(typed) {
      const { room, arena, contest } = (await records.get(CODE, parseCode(typed))) ?? {};
      if (arena !== undefined) return { kind: 'arena', id: arena };
      if (contest !== undefined) return { kind: 'contest', id: contest };
      if (room !== undefined && !isFinished((await rooms.catchUp(room)).room))
        return { kind: 'room', id: room };
      throw new Refusal('unknown-room', { key: 'no-such-code' });
    },
  };
}

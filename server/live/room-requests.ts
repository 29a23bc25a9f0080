import { SIDES } from '../../shared/life/board.ts';
import { parseCode } from '../../shared/protocol/code.ts';
import type { Reaction } from '../../shared/protocol/remarks.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { holdersOf } from '../players/record.ts';
import { decide, type RoomCommand } from '../rooms/decide.ts';
import { NOBODY_HERE } from '../rooms/presence.ts';
import { closingPosition, type Identity, type RoomRecord, sideOf } from '../rooms/record.ts';
import { react } from '../rooms/remarks.ts';
import { awaitsRematchRoom, seatRematch } from '../rooms/rematch.ts';
import { replayOf } from '../rooms/replay.ts';
import { seatBot } from '../rooms/seating.ts';
import { viewFor } from '../rooms/view.ts';
import type { Transaction } from '../store/transaction.ts';
import { makeQueue } from '../system/slices.ts';
import type { LiveContext } from './context.ts';
import { readIdentity } from './identities.ts';
import { CODE, PRESENCE } from './kinds.ts';
import { LastRounds } from './last-rounds.ts';
import { type Players, seatName } from './players.ts';
import type { Rooms } from './rooms.ts';
import type { Caller, Device, GameService } from './service.ts';

type RoomRequests = Pick<
  GameService,
  'createRoom' | 'command' | 'spectatorView' | 'ending' | 'replay' | 'lastRound' | 'findCode'
>;

/** What a client may ask of one room. */
export function roomRequests(
  { records, clock, pool }: LiveContext,
  rooms: Rooms,
  players: Players,
): RoomRequests {
  const lastRounds = new LastRounds();
  const waitInQueue = makeQueue();

  /** Sitting may make a player. Any other command needs only the device, which its connection keeps in memory. */
  const senderOf = async (
    caller: Caller & { device: Device | null },
    command: RoomCommand,
    { arena, rated, settings }: RoomRecord,
    transaction: Transaction,
  ): Promise<[Identity | null, RoomCommand]> => {
    const { device } = caller;
    if (!device) return [null, command];
    const { tokenHash } = device;
    if (command.type !== 'sit') return [await readIdentity(records, tokenHash), command];
    // An arena names its own seats.
    const given = arena === null ? command.name : undefined;
    const player = await players.enrol(transaction, caller, device, given);
    const name = seatName(player, given, settings.public || rated);
    return [
      { tokenHash, holders: holdersOf(player) },
      { ...command, name },
    ];
  };

  const showReaction = async (
    device: Device | null,
    id: string,
    reaction: Reaction,
  ): Promise<void> => {
    const who = device && (await readIdentity(records, device.tokenHash));
    if (sideOf(await rooms.storedRecord(id), who))
      throw new Refusal('not-now', 'Reactions are for spectators. A player has phrases.');
    await records.update(`presence ${id}`, async (transaction) => {
      const before = (await transaction.get(PRESENCE, id)) ?? NOBODY_HERE;
      const after = react(before, reaction, clock.now());
      if (after !== before) transaction.set(PRESENCE, id, after);
    });
  };

  return {
    createRoom: (caller, { settings, options, bots }) =>
      rooms.create(caller, settings, (fresh) =>
        SIDES.reduce(
          (record, side) =>
            bots[side] ? seatBot(record, side, bots[side], fresh.createdAt) : record,
          { ...fresh, ...options },
        ),
      ),

    async command(caller, id, command) {
      if (command.type === 'react') {
        await showReaction(caller.device, id, command.reaction);
        return { side: null, revision: null };
      }
      if (command.type === 'bot') pool.requireCapacity();
      let who: Identity | null = null;
      const { record } = await rooms.update(id, async (before, moment, transaction) => {
        const [sender, allowed] = await senderOf(caller, command, before, transaction);
        const after = decide(before, (who = sender), allowed, moment);
        if (!awaitsRematchRoom(after)) return after;
        const room = await rooms.add(transaction, caller, after.settings, (fresh) =>
          seatRematch(after, fresh),
        );
        return { ...after, rematch: { ...after.rematch, room } };
      });
      const side = sideOf(record, who);
      return { side, revision: side && record.drafts[side].revision };
    },

    async spectatorView(id) {
      const { record, presence } = await rooms.current(id);
      return viewFor(record, null, presence, clock.now());
    },

    async ending(id) {
      const { record, presence } = await rooms.stored(id);
      const view = viewFor(record, null, presence, clock.now());
      return view.phase === 'finished' ? { view, position: closingPosition(record) } : null;
    },

    replay: async (id) => replayOf((await rooms.current(id)).record, clock.now()),

    // Reading the largest room takes a few ms, and so does sending its frames, and a class asks at once.
    async lastRound(id) {
      await waitInQueue();
      const packed = await lastRounds.of((await rooms.current(id)).record, clock.now());
      await waitInQueue();
      return packed;
    },

    async findCode(typed) {
      const { room, arena } = (await records.get(CODE, parseCode(typed))) ?? {};
      if (arena !== undefined) return { kind: 'arena', id: arena };
      if (room !== undefined && (await rooms.current(room)).record.code !== null)
        return { kind: 'room', id: room };
      throw new Refusal(
        'unknown-room',
        'No room has that code. A code works until its match ends.',
      );
    },
  };
}

import { SIDES } from '../../shared/life/board.ts';
import { parseCode } from '../../shared/protocol/code.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { decide } from '../rooms/decide.ts';
import { closingPosition, sideOf } from '../rooms/record.ts';
import { awaitsRematchRoom, seatRematch } from '../rooms/rematch.ts';
import { replayOf } from '../rooms/replay.ts';
import { seatBot } from '../rooms/seating.ts';
import { viewFor } from '../rooms/view.ts';
import { makeLine } from '../system/slices.ts';
import type { LiveContext } from './context.ts';
import { CODE } from './kinds.ts';
import { LastRounds } from './last-rounds.ts';
import type { Rooms } from './rooms.ts';
import type { GameService } from './service.ts';

type RoomRequests = Pick<
  GameService,
  'createRoom' | 'command' | 'spectatorView' | 'ending' | 'replay' | 'lastRound' | 'idForCode'
>;

/** What a client may ask of one room. */
export function roomRequests({ records, clock, pool }: LiveContext, rooms: Rooms): RoomRequests {
  const lastRounds = new LastRounds();
  const line = makeLine();
  return {
    createRoom: (caller, settings, options, bots) =>
      rooms.create(caller, settings, (fresh) =>
        SIDES.reduce(
          (record, side) =>
            bots[side] ? seatBot(record, side, bots[side], fresh.createdAt) : record,
          { ...fresh, ...options },
        ),
      ),

    async command(caller, id, command) {
      if (command.type === 'bot') pool.requireCapacity();
      const { record } = await rooms.update(id, async (before, moment, transaction) => {
        const after = decide(before, caller.tokenHash, command, moment);
        if (!awaitsRematchRoom(after)) return after;
        const room = await rooms.add(transaction, caller, after.settings, (fresh) =>
          seatRematch(after, fresh),
        );
        return { ...after, rematch: { ...after.rematch, room } };
      });
      const side = sideOf(record, caller.tokenHash);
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
      await line();
      const packed = await lastRounds.of((await rooms.current(id)).record, clock.now());
      await line();
      return packed;
    },

    async idForCode(typed) {
      const id = (await records.get(CODE, parseCode(typed)))?.room;
      if (id !== undefined && (await rooms.current(id)).record.code !== null) return id;
      throw new Refusal(
        'unknown-room',
        'No room has that code. A code works until its match ends.',
      );
    },
  };
}

import type { Context } from '../store/context.ts';
import type { SweepJob } from '../store/sweep.ts';
import type { BotMoves } from './bot-moves.ts';
import { DUE_ROOMS, EXPIRING_PRESENCE, FINISHED_ROOMS, PRESENCE, ROOM } from './kinds.ts';
import type { Rooms } from './rooms.ts';
import { PRESENCE_MS } from './rules/presence.ts';
import { DamagedSnapshot } from './rules/record.ts';

/** Moves on the rooms that nobody is watching, and removes what is old. */
export function roomJobs(
  { records, clock }: Context,
  rooms: Rooms,
  bots: BotMoves,
  keepMs: number | null,
): SweepJob[] {
  async function catchUpRoom(id: string): Promise<void> {
    try {
      bots.startDueMoves((await rooms.update(id, (room) => room)).room);
    } catch (error) {
      if (!(error instanceof DamagedSnapshot)) throw error;
      await records.setAside(ROOM.name, id, error);
    }
  }

  const expirePresence = (id: string): Promise<void> =>
    records.update(`presence ${id}`, async (transaction) => {
      const writtenAt = (await transaction.get(PRESENCE, id))?.writtenAt ?? 0;
      if (clock.now() >= writtenAt + PRESENCE_MS) transaction.set(PRESENCE, id, null);
    });

  return [
    { index: DUE_ROOMS, run: catchUpRoom },
    { index: EXPIRING_PRESENCE, run: expirePresence },
    ...(keepMs === null
      ? []
      : [{ index: FINISHED_ROOMS, delayMs: keepMs, run: (id: string) => rooms.remove(id) }]),
  ];
}

import { isRefusal, Refusal } from '../../shared/text/refusal.ts';
import { aged } from '../players/rating.ts';
import { PRESENCE_MS } from '../rooms/presence.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Services } from './context.ts';
import { finishDeletion } from './deletion.ts';
import {
  DUE_ARENAS,
  DUE_PLAYERS,
  DUE_ROOMS,
  EXPIRING_PRESENCE,
  ORDERS,
  PLAYER,
  PRESENCE,
  ROOM,
} from './kinds.ts';
import { obeyOrder } from './owner-orders.ts';
import type { RunningArenas } from './running-arenas.ts';

export const SWEEP_MS = 10_000;

/** Sees to what has come due while nobody watched it. One bad record does not hold up the rest. */
export async function sweep(
  services: Services,
  running: RunningArenas,
  stopped: AbortSignal,
): Promise<void> {
  const {
    context: { records, clock },
    rooms,
  } = services;
  const now = clock.now();
  for await (const id of records.ids(DUE_ARENAS, { upTo: now })) running.wake(id);
  for await (const id of records.ids(DUE_ROOMS, { upTo: now })) {
    if (stopped.aborted) return;
    await rooms
      .update(id, (record) => record)
      .catch(async (error: unknown) => {
        if (isRefusal(error, 'unavailable')) throw error;
        if (!(error instanceof Refusal)) await records.setAside(ROOM, id, error);
      });
  }
  for await (const id of records.ids(EXPIRING_PRESENCE, { upTo: now })) {
    if (stopped.aborted) return;
    await records.update(`presence ${id}`, async (transaction) => {
      const writtenAt = (await transaction.get(PRESENCE, id))?.writtenAt ?? 0;
      if (now >= writtenAt + PRESENCE_MS) transaction.set(PRESENCE, id, null);
    });
  }
  for await (const id of records.ids(DUE_PLAYERS, { upTo: now })) {
    if (stopped.aborted) return;
    await seeToPlayer(services, id).catch(skipUnreadable);
  }
  for await (const id of records.ids(ORDERS)) {
    if (stopped.aborted) return;
    await obeyOrder(services, id).catch(skipUnreadable);
  }
}

/** A player is due when a deletion was cut short, or when a rating has gone unused for long. */
async function seeToPlayer(services: Services, id: string): Promise<void> {
  const { context } = services;
  const isDeleted = await context.records.update(`player ${id}`, async (transaction) => {
    const player = await transaction.get(PLAYER, id);
    if (player?.deletedAt !== null) return true;
    transaction.set(PLAYER, id, { ...player, rating: aged(player.rating, context.clock.now()) });
    return false;
  });
  if (isDeleted) await finishDeletion(services, id);
}

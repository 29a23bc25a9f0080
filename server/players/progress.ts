// A player's stars, best streak and openings.
import { isDeepStrictEqual } from 'node:util';
import {
  boundedProgress,
  mergedProgress,
  MOST_PUZZLES,
  NO_PROGRESS,
  type Progress,
} from '../../shared/protocol/progress.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import type { Transaction } from '../store/transaction.ts';
import { PROGRESS } from './kinds.ts';
import type { Players } from './players.ts';
import type { AddProgress } from './service.ts';

/** Merges some progress into a player's, and gives the whole. */
export async function addProgress(
  transaction: Transaction,
  playerId: string,
  added: Partial<Progress>,
): Promise<Progress> {
  const before = (await transaction.get(PROGRESS, playerId)) ?? NO_PROGRESS;
  const after = boundedProgress(mergedProgress(before, added));
  if (!isDeepStrictEqual(before, after)) transaction.set(PROGRESS, playerId, after);
  return after;
}

export function progressRequests(players: Players): AddProgress {
  return (device, added) =>
    players.update(device, async ({ id }, transaction) => {
      const progress = await addProgress(transaction, id, added);
      if (transaction.writes.length > 0 && Object.keys(progress.stars).length > MOST_PUZZLES)
        throw new Refusal('invalid', `A player has stars in at most ${MOST_PUZZLES} puzzles.`);
      return progress;
    });
}

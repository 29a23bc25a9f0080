import { DUE_PLAYERS, PLAYER } from '../players/kinds.ts';
import { readPlayer } from '../players/players.ts';
import { aged } from '../players/rules/glicko.ts';
import { withFixedName } from '../players/rules/identity.ts';
import type { SweepJob } from '../store/sweep.ts';
import { beginDeletion, finishDeletion } from './deletion.ts';
import type { Dependencies } from './dependencies.ts';
import { ORDER, ORDERS } from './kinds.ts';
import { renameEverywhere } from './renaming.ts';

export function profileJobs(uses: Dependencies): SweepJob[] {
  const { records, clock } = uses.context;

  /** A player is due when a deletion was cut short, or when a rating has gone unused for long. */
  async function updateDuePlayer(id: string): Promise<void> {
    const isDeleted = await records.update(`player ${id}`, async (transaction) => {
      const player = await transaction.get(PLAYER, id);
      if (player?.deletedAt !== null) return true;
      transaction.set(PLAYER, id, { ...player, rating: aged(player.rating, clock.now()) });
      return false;
    });
    if (isDeleted) await finishDeletion(uses, id);
  }

  /** The order is removed only when all is done. Its player may have been merged into another by now. */
  async function carryOutOrder(id: string): Promise<void> {
    const order = await records.get(ORDER, id);
    if (!order) return;
    const { name } = order;
    const player = await records.update(`player ${id}`, async (transaction) => {
      const found = await readPlayer(transaction, id);
      if (found && name !== null) return uses.players.save(transaction, withFixedName(found, name));
      if (found) await beginDeletion(uses.players, transaction, found, clock.now());
      return found;
    });
    if (name === null) await finishDeletion(uses, player?.id ?? id);
    else if (player) await renameEverywhere(uses, player);
    await records.update(`order ${id}`, async (transaction) => {
      if ((await transaction.get(ORDER, id))?.name === name) transaction.set(ORDER, id, null);
    });
  }

  return [
    { index: DUE_PLAYERS, run: updateDuePlayer },
    { index: ORDERS, run: carryOutOrder },
  ];
}

import { readPlayer } from '../players/players.ts';
import { withFixedName } from '../players/rules/identity.ts';
import { beginDeletion, finishDeletion } from './deletion.ts';
import type { Dependencies } from './dependencies.ts';
import { ORDER } from './kinds.ts';
import { renameEverywhere } from './renaming.ts';
import { removeReport } from './reports.ts';

/** Carries out the owner's order for a player, who may have been merged into another by now. */
export async function carryOutOrder(uses: Dependencies, id: string): Promise<void> {
  const { records, clock } = uses.context;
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
  await removeReport(records, id);
  // The order is removed only when all is done.
  await records.update(`order ${id}`, async (transaction) => {
    if ((await transaction.get(ORDER, id))?.name === name) transaction.set(ORDER, id, null);
  });
}

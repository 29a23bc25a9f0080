import { ARENA } from '../arenas/kinds.ts';
import { contestsOf } from '../contests/kinds.ts';
import { DEVICE, DUE_PLAYERS, KEY, PLAYER, PROGRESS, SUBSCRIPTION } from '../players/kinds.ts';
import { linkRemovalTime, unusedRemovalTime } from '../players/rules/expiry.ts';
import { aged } from '../players/rules/glicko.ts';
import type { PlayerRecord } from '../players/rules/record.ts';
import { ROOMS_OF } from '../rooms/kinds.ts';
import type { Records } from '../store/records.ts';
import type { SweepJob } from '../store/sweep.ts';
import type { Transaction } from '../store/transaction.ts';
import { finishDeletion } from './deletion.ts';
import type { Dependencies } from './dependencies.ts';
import { ORDERS } from './kinds.ts';
import { carryOutOrder } from './orders.ts';
import { reportExpiry } from './reports.ts';

/** Whether any room, arena or contest still has the player in it, or they have earned or saved something. */
async function hasPartInAnything(records: Records, { id, arenas }: PlayerRecord): Promise<boolean> {
  const { challenged, unfinished, played, aborted } = ROOMS_OF;
  if (await records.get(PROGRESS, id)) return true;
  for (const indexOf of [challenged, unfinished, played, aborted, contestsOf])
    if ((await records.count(indexOf(id))) > 0) return true;
  return (await records.getEach(ARENA, arenas)).some(Boolean);
}

/** The devices' records go too, so that a browser which comes back is simply new. */
async function removeUnused(
  transaction: Transaction,
  { id, devices }: PlayerRecord,
): Promise<void> {
  for (const { tokenHash } of devices) {
    await transaction.readAndSet(DEVICE, tokenHash, null);
    await transaction.readAndSet(SUBSCRIPTION, tokenHash, null);
  }
  transaction.set(PLAYER, id, null);
}

export function profileJobs(uses: Dependencies): SweepJob[] {
  const { records, clock } = uses.context;

  async function updateDuePlayer(id: string): Promise<void> {
    const isDeleted = await records.update(`player ${id}`, async (transaction) => {
      const stored = await transaction.get(PLAYER, id);
      if (stored?.deletedAt !== null) return true;
      const now = clock.now();
      let player = { ...stored, rating: aged(stored.rating, now) };
      if (player.link && now >= linkRemovalTime(player)) {
        await transaction.readAndSet(KEY, player.link.hash, null);
        player = { ...player, link: null };
      }
      if (now < unusedRemovalTime(player)) transaction.set(PLAYER, id, player);
      else if (await hasPartInAnything(records, player)) uses.players.save(transaction, player);
      else await removeUnused(transaction, player);
      return false;
    });
    if (isDeleted) await finishDeletion(uses, id);
  }

  return [
    { index: DUE_PLAYERS, run: updateDuePlayer },
    { index: ORDERS, run: (id) => carryOutOrder(uses, id) },
    reportExpiry(records),
  ];
}

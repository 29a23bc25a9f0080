import { KEPT_DAYS } from '../../shared/protocol/site.ts';
import { DAY_MS } from '../../shared/protocol/views.ts';
import { CODE } from '../rooms/kinds.ts';
import type { Context } from '../store/context.ts';
import type { SweepJob } from '../store/sweep.ts';
import type { Arenas } from './arenas.ts';
import {
  ALLOWANCE,
  ARENA,
  ARENA_PAGE,
  DUE_ARENAS,
  EMPTY_ARENAS,
  EXPIRING_ALLOWANCES,
  FINISHED_ARENAS,
} from './kinds.ts';
import { isPaused, withChanges } from './rules/record.ts';

/** Moves on the arenas that nobody is watching, and removes what is old. */
export function arenaJobs(
  { records, clock }: Context,
  arenas: Arenas,
  keepMs: number | null,
): SweepJob[] {
  /** It also mends a pause that a crash kept from some rooms. */
  async function catchUp(id: string): Promise<void> {
    let state = await arenas.update(id);
    while (state.againAt <= clock.now()) state = await arenas.update(id);
    const { arena } = state;
    await arenas.copyPauseToRooms(arena);
    if (!isPaused(arena)) return;
    await arenas.update(id, (latest, now) =>
      withChanges(latest, { pauseCheckedAt: latest.touchedAt === arena.touchedAt ? now : 0 }),
    );
  }

  const remove = (id: string): Promise<void> =>
    records.update(`arena ${id}`, async (transaction) => {
      const arena = await transaction.get(ARENA, id);
      if (!arena) return;
      for (let page = 0; page < arena.pages; page++)
        await transaction.readAndSet(ARENA_PAGE, `${id}-${page}`, null);
      if (arena.ended) await transaction.readAndSet(CODE, arena.ended.code, null);
      transaction.set(ARENA, id, null);
    });

  const expireAllowance = (network: string): Promise<void> =>
    records.update(`allowance ${network}`, async (transaction) => {
      const renewsAt = (await transaction.get(ALLOWANCE, network))?.renewsAt ?? 0;
      if (clock.now() >= renewsAt) transaction.set(ALLOWANCE, network, null);
    });

  return [
    { index: DUE_ARENAS, run: catchUp },
    { index: EXPIRING_ALLOWANCES, run: expireAllowance },
    { index: EMPTY_ARENAS, delayMs: KEPT_DAYS.emptyArena * DAY_MS, run: remove },
    ...(keepMs === null ? [] : [{ index: FINISHED_ARENAS, delayMs: keepMs, run: remove }]),
  ];
}

// Names that players have reported to the owner. Nothing is stored of who reported them.
import { DAY_MS } from '../../shared/protocol/views.ts';
import { KEPT_DAYS, type NameReport } from '../../shared/protocol/site.ts';
import { idsOf, type PlayerRecord } from '../players/rules/record.ts';
import { sidesOf } from '../rooms/rules/record.ts';
import type { Records } from '../store/records.ts';
import type { SweepJob } from '../store/sweep.ts';
import type { Dependencies } from './dependencies.ts';
import { REPORT, REPORTS } from './kinds.ts';

const MOST_NAMES = 5;
const MOST_LISTED = 100;

/** Reports the name of a player's seat in a room, or else their own. A repeat changes nothing. */
export async function reportName(
  { context: { records, clock }, rooms }: Dependencies,
  player: PlayerRecord,
  roomId: string | undefined,
): Promise<void> {
  const room = roomId === undefined ? null : await rooms.read(roomId);
  const side = room && sidesOf(room, idsOf(player)).at(0);
  const name = (side && room.seats[side]?.name) || player.name;
  await records.update(`report ${player.id}`, async (transaction) => {
    const { names = [] } = (await transaction.get(REPORT, player.id)) ?? {};
    if (names.includes(name)) return;
    transaction.set(REPORT, player.id, {
      names: [...names, name].slice(-MOST_NAMES),
      at: clock.now(),
    });
  });
}

/** The latest first. */
export async function readReports(records: Records): Promise<NameReport[]> {
  const { entries } = await records.page(REPORTS, { limit: MOST_LISTED, descending: true });
  const ids = entries.map(({ id }) => id);
  return (await records.getEach(REPORT, ids)).flatMap((report, at) =>
    report ? { player: ids[at], ...report } : [],
  );
}

export function removeReport(records: Records, player: string): Promise<void> {
  return records.update(`report ${player}`, (transaction) =>
    transaction.readAndSet(REPORT, player, null),
  );
}

export function reportExpiry(records: Records): SweepJob {
  return {
    index: REPORTS,
    delayMs: KEPT_DAYS.report * DAY_MS,
    run: (id) => removeReport(records, id),
  };
}

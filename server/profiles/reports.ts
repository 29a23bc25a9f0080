// Names that players have reported to the owner. A player has one report, however many send it.
import { DAY_MS } from '../../shared/protocol/views.ts';
import { KEPT_DAYS, type NameReport } from '../../shared/protocol/site.ts';
import { idsOf, type PlayerRecord } from '../players/rules/record.ts';
import { sidesOf } from '../rooms/rules/record.ts';
import type { Records } from '../store/records.ts';
import type { SweepJob } from '../store/sweep.ts';
import type { Dependencies } from './dependencies.ts';
import { REPORT, REPORTS } from './kinds.ts';

const MOST_NAMES = 5;
const MOST_REPORTERS = 99;
const MOST_LISTED = 100;

/** Reports the name of a player's seat in a room, or else their own. A repeat changes nothing. */
export async function reportName(
  { context: { records, clock }, rooms }: Dependencies,
  player: PlayerRecord,
  tokenHash: string,
  roomId: string | undefined,
): Promise<void> {
  const room = roomId === undefined ? null : await rooms.read(roomId);
  const side = room && sidesOf(room, idsOf(player)).at(0);
  const name = (side && room.seats[side]?.name) || player.name;
  // This tells two reporters apart, but is too short to say who they are.
  const reporter = tokenHash.slice(0, 2);
  await records.update(`report ${player.id}`, async (transaction) => {
    const { names = [], reporters = [] } = (await transaction.get(REPORT, player.id)) ?? {};
    if (names.includes(name) && reporters.includes(reporter)) return;
    transaction.set(REPORT, player.id, {
      names: [...new Set([...names, name])].slice(-MOST_NAMES),
      reporters: [...new Set([...reporters, reporter])].slice(-MOST_REPORTERS),
      at: clock.now(),
    });
  });
}

/** The latest first. */
export async function readReports(records: Records): Promise<NameReport[]> {
  const { entries } = await records.page(REPORTS, { limit: MOST_LISTED, descending: true });
  const ids = entries.map(({ id }) => id);
  return (await records.getEach(REPORT, ids)).flatMap((report, at) =>
    report
      ? { player: ids[at], names: report.names, count: report.reporters.length, at: report.at }
      : [],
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

// A player's finished matches, a page at a time.
import { SIDES } from '../../../shared/life/board.ts';
import type { PlayedMatch } from '../../../shared/protocol/players.ts';
import { Refusal } from '../../../shared/text/refusal.ts';
import type { MatchSummary } from '../../rooms/rules/summary.ts';

const PAGE_SIZE = 20;

/**
 * Where a page starts: a time, and how many matches of that very time were on earlier pages. An
 * index's own cursor would not do, since it holds a room's id, which may be secret.
 */
interface Cursor {
  readonly upTo?: number;
  readonly skip: number;
}

export function parseCursor(after: string | undefined): Cursor {
  if (after === undefined) return { skip: 0 };
  const [, time, skip] = /^(\d{1,15})-(\d{1,4})$/.exec(after) ?? [];
  if (!time) throw new Refusal('invalid', 'after must be the "next" of the page before.');
  return { upTo: Number(time), skip: Number(skip) };
}

/** How many entries each index must give, for a page and to tell whether another follows. */
export function entriesNeeded({ skip }: Cursor): number {
  return skip + PAGE_SIZE + 1;
}

/** Makes one page, the newest first, from the entries of several indexes that are ranked by time. */
export function pageOf(
  entries: readonly { id: string; rank: number }[],
  { skip }: Cursor,
): { ids: string[]; next: string | null } {
  const times = new Map(entries.map(({ id, rank }) => [id, rank]));
  const all = [...times].sort(([a, aTime], [b, bTime]) => bTime - aTime || (a < b ? 1 : -1));
  const soFar = all.slice(0, skip + PAGE_SIZE);
  const ids = soFar.slice(skip).map(([id]) => id);
  if (all.length === soFar.length) return { ids, next: null };
  const [, last] = soFar[soFar.length - 1];
  return { ids, next: `${last}-${soFar.filter(([, time]) => time === last).length}` };
}

/** Null if the player did not play the match. A private room's id is told only to its own players. */
export function historyEntry(
  summary: MatchSummary,
  playerIds: readonly string[],
  isOwn: boolean,
): PlayedMatch | null {
  const { id, endedAt, settings, names, result, ratings, practice, board } = summary;
  const side = SIDES.find((each) => playerIds.includes(summary.playerIds[each] ?? ''));
  if (!side) return null;
  const shownId = isOwn || settings.public ? id : null;
  return { id: shownId, endedAt, settings, side, players: names, result, ratings, practice, board };
}

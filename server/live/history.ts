import type { HistoryPage, PlayedMatch } from '../../shared/protocol/players.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { historyEntry, isPlayed, type PlayedRoom } from '../rooms/history.ts';
import { sideOf } from '../rooms/record.ts';
import { type Records, skipUnreadable } from '../store/records.ts';
import { historyOf, ROOM, shownHistoryOf } from './kinds.ts';

const PAGE = 20;

interface Page {
  readonly played: { readonly room: PlayedRoom; readonly match: PlayedMatch }[];
  readonly next: HistoryPage['next'];
}

/**
 * A cursor is a time, and how many matches of that very time have been given already. An index's
 * own cursor would not do, since it holds a room's id.
 */
function parseCursor(after: string | undefined): { upTo?: number; given: number } {
  if (after === undefined) return { given: 0 };
  const [, time, given] = /^(\d{1,15})-(\d{1,4})$/.exec(after) ?? [];
  if (!time) throw new Refusal('invalid', 'after must be the "next" of the page before.');
  return { upTo: Number(time), given: Number(given) };
}

/** A page of the matches held under any of `holders`, the newest first. Others see the public and the rated. */
export async function readHistory(
  records: Records,
  holders: readonly string[],
  isOwn: boolean,
  after: string | undefined,
): Promise<Page> {
  const { upTo, given } = parseCursor(after);
  const request = { upTo, descending: true, limit: given + PAGE + 1 };
  const pages = await Promise.all(
    holders.map((holder) => records.page((isOwn ? historyOf : shownHistoryOf)(holder), request)),
  );
  const times = new Map(pages.flatMap(({ ids, ranks }) => ids.map((id, at) => [id, ranks[at]])));
  const all = [...times].sort(([a, aTime], [b, bTime]) => bTime - aTime || (a < b ? 1 : -1));
  const soFar = all.slice(0, given + PAGE);
  const rooms = await Promise.all(
    soFar.slice(given).map(([id]) => records.get(ROOM, id).catch(skipUnreadable)),
  );
  const played = rooms.flatMap((room) => {
    const side = room && sideOf(room, { tokenHash: '', holders });
    return side && isPlayed(room) ? { room, match: historyEntry(room, side, isOwn) } : [];
  });
  if (all.length === soFar.length) return { played, next: null };
  const [, last] = soFar[soFar.length - 1];
  return { played, next: `${last}-${soFar.filter(([, time]) => time === last).length}` };
}

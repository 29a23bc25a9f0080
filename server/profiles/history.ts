// Reads a player's finished matches. A list reads only summaries, and an export one room at a time.
import type { HistoryPage, PlayedMatch } from '../../shared/protocol/players.ts';
import { isRefusal } from '../../shared/text/refusal.ts';
import { ROOM, ROOMS_OF, SUMMARY } from '../rooms/kinds.ts';
import { wasPlayed } from '../rooms/rules/record.ts';
import { replayOf } from '../rooms/rules/replay.ts';
import { type MatchSummary, summarise } from '../rooms/rules/summary.ts';
import type { Context } from '../store/context.ts';
import { type Records, skipUnreadable } from '../store/records.ts';
import { makeTimeSlicer } from '../system/time-slices.ts';
import { entriesNeeded, historyEntry, pageOf, parseCursor } from './rules/history.ts';

async function readPage(
  records: Records,
  indexes: readonly string[],
  after: string | undefined,
): Promise<{ ids: string[]; next: string | null }> {
  const cursor = parseCursor(after);
  const request = { upTo: cursor.upTo, descending: true, limit: entriesNeeded(cursor) };
  const pages = await Promise.all(indexes.map((index) => records.page(index, request)));
  return pageOf(
    pages.flatMap(({ entries }) => entries),
    cursor,
  );
}

/** Makes the summary of a match that ended under release 0.1 or 0.2, and stores it for next time. */
async function addSummary({ records, isRude }: Context, id: string): Promise<MatchSummary | null> {
  let summary: MatchSummary | null = null;
  await records
    .update(`room ${id}`, async (transaction) => {
      const room = await transaction.get(ROOM, id).catch(skipUnreadable);
      summary = room && wasPlayed(room) ? summarise(room, isRude) : null;
      if (summary) await transaction.readAndSet(SUMMARY, id, summary);
    })
    .catch((error: unknown) => {
      // A store that is full can still be read from.
      if (!summary || !isRefusal(error, 'unavailable')) throw error;
    });
  return summary;
}

/** One page of the matches in some indexes, the newest first. */
export async function readSummaries(
  context: Context,
  indexes: readonly string[],
  after?: string,
): Promise<{ summaries: MatchSummary[]; next: string | null }> {
  const { records } = context;
  const { ids, next } = await readPage(records, indexes, after);
  const summaries = [];
  for (const [at, stored] of (await records.getEach(SUMMARY, ids)).entries()) {
    const summary = stored ?? (await addSummary(context, ids[at]));
    if (summary) summaries.push(summary);
  }
  return { summaries, next };
}

/** Anyone but the player sees only the public and the rated matches. */
export async function readHistory(
  context: Context,
  playerIds: readonly string[],
  isOwn: boolean,
  after: string | undefined,
): Promise<HistoryPage> {
  const indexes = playerIds.map(isOwn ? ROOMS_OF.played : ROOMS_OF.playedInPublic);
  const { summaries, next } = await readSummaries(context, indexes, after);
  const matches = summaries.flatMap((each) => historyEntry(each, playerIds, isOwn) ?? []);
  if (!isOwn) return { matches, next };
  const { ids } = await readPage(context.records, playerIds.map(ROOMS_OF.unseen), undefined);
  return {
    matches: matches.map((each) => ({ ...each, unseen: ids.includes(each.id ?? '') })),
    next,
  };
}

/** Every match of a player with its replay, the newest first. */
export async function* readReplays(
  { records, isRude }: Context,
  playerIds: readonly string[],
): AsyncGenerator<PlayedMatch> {
  const yieldIfDue = makeTimeSlicer();
  for (let after: string | null | undefined; after !== null;) {
    const { ids, next } = await readPage(records, playerIds.map(ROOMS_OF.played), after);
    for (const id of ids) {
      await yieldIfDue();
      const room = await records.get(ROOM, id).catch(skipUnreadable);
      const match =
        room && wasPlayed(room) && historyEntry(summarise(room, isRude), playerIds, true);
      if (match) yield Object.assign(match, { replay: replayOf(room, Infinity) });
    }
    after = next;
  }
}

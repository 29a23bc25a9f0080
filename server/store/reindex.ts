// A record's ranks are worked out when it is written. So after a release has added an index, the
// records of earlier ones are written once more.
import { isDeepStrictEqual } from 'node:util';
import { makeTimeSlicer } from '../system/time-slices.ts';
import { contentOf, DAMAGED, INDEXING, type Kind, parseIfReadable, SINGLETON } from './kind.ts';
import { type Records, skipUnreadable } from './records.ts';
import type { WholeRecord } from './store.ts';

/** Raise this whenever a kind's ranks change. */
const RANKS_VERSION = 2;

/** How many records are written together. */
const BATCH = 10;

function isIndexedAsToday(kind: Kind<object>, { id, text, entries }: WholeRecord): boolean {
  const record = DAMAGED in entries ? null : parseIfReadable(kind, text);
  return !record || isDeepStrictEqual(entries, contentOf(kind, id, record).entries);
}

/** It runs beside play. If it is stopped, the next run skips what has been done. */
export async function reindex(
  records: Records,
  kinds: readonly Kind<object>[],
  stopped: AbortSignal,
): Promise<void> {
  if (((await records.get(INDEXING, SINGLETON))?.version ?? 0) >= RANKS_VERSION) return;
  const yieldIfDue = makeTimeSlicer();
  for (const kind of kinds) {
    for await (const stored of records.scan(kind.name)) {
      for (let at = 0; at < stored.length; at += BATCH) {
        if (stopped.aborted) return;
        const outdated = stored
          .slice(at, at + BATCH)
          .filter((each) => !isIndexedAsToday(kind, each));
        await Promise.all(
          outdated.map(({ id }) => records.rewrite(kind, id).catch(skipUnreadable)),
        );
        await yieldIfDue();
      }
    }
  }
  await records.update(INDEXING.name, (transaction) =>
    transaction.readAndSet(INDEXING, SINGLETON, { version: RANKS_VERSION }),
  );
}

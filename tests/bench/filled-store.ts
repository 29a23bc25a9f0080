// Stores that are filled directly, with more than could be played in a benchmark's time.
import { openStore, parseStoreLocation } from '../../server/open-store.ts';
import { newRoom } from '../../server/rooms/rules/record.ts';
import { contentOf } from '../../server/store/kind.ts';
import { bySide } from '../../shared/life/board.ts';
import { makeSnapshot } from '../../shared/protocol/frames.ts';

/** `fill` is handed `put(kind, id, record)`. */
export async function fillStore(where, fill) {
  const store = await openStore(parseStoreLocation(where));
  const writes = [];
  await fill(async (kind, id, record) => {
    const content = contentOf(kind, id, record);
    writes.push({ kind: kind.name, id, expectedVersion: null, content });
    if (writes.length === 200) await store.commit(writes.splice(0));
  });
  if (writes.length > 0) await store.commit(writes);
  await store.close();
}

/** The record of a finished match. `players` gives each side's `player` and `tokenHash`. */
export function playedRoom(id, { settings, rounds, result }, lastPosition, players, endedAt) {
  const board = makeSnapshot(lastPosition);
  const seat = { kind: 'person', bot: null, program: false, rating: null, seatedAt: endedAt };
  return {
    ...newRoom(id, null, settings, endedAt),
    ...{ endedAt, rated: true, started: true, result },
    seats: bySide((side) => ({ ...seat, ...players[side], name: 'A player' })),
    rounds: rounds.map((round) => ({ ...round, revealedAt: endedAt, settled: null })),
    latest: { opening: board, closing: board },
  };
}

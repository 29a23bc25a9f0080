import { copyStore } from '../server/copy-store.ts';
import { parseStoreLocation } from '../server/open-store.ts';
import { pluralise } from '../shared/text/words.ts';

/** Copies a whole site to an empty store. No server may be running on either. */
export async function copy(from: string, to: string): Promise<void> {
  const counts = await copyStore(parseStoreLocation(from), parseStoreLocation(to));
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  console.log(
    `Copied ${pluralise(counts.get('room') ?? 0, 'room')}, in ${pluralise(total, 'record')}.`,
  );
}

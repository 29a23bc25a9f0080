import { backUp, copyStore } from '../server/copy-store.ts';
import { parseStoreLocation } from '../server/open-store.ts';
import { pluralise } from '../shared/text/words.ts';
import { chosenStore, describeStore, type StoreOptions } from './store-choice.ts';

function countsText(counts: Map<string, number>): string {
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  return `Copied ${pluralise(counts.get('room') ?? 0, 'room')}, in ${pluralise(total, 'record')}`;
}

/** Copies a whole site to an empty store. No server may be running on either. */
export async function copy(from: string, to: string): Promise<void> {
  console.log(`${countsText(await copyStore(parseStoreLocation(from), parseStoreLocation(to)))}.`);
}

export async function backup(folder: string, options: StoreOptions): Promise<void> {
  if (!('data' in parseStoreLocation(folder)))
    throw new Error('A backup goes into a folder. Name the store with --postgres or --redis.');
  const place = chosenStore(options);
  console.log(`${countsText(await backUp(place, folder))}, from ${describeStore(place)}.`);
}

import { find, REDIS } from '../../scripts/programs.ts';
import { openStore, parseStoreLocation } from '../../server/open-store.ts';
import { scratchFolder } from './folders.ts';
import { MemoryStore } from './memory-store.ts';
import { Redis } from './redis.ts';

/** The stores that a suite can loop over here. `npm test` says so if Redis is left out. */
export const STORES = find(REDIS) ? ['SQLite', 'Redis'] : ['SQLite'];

/** A new, empty home for a store: `where` as copy-store takes it, and `flags` as serve does. */
export async function emptyPlace(store) {
  if (store === 'memory') return { where: new MemoryStore(), remove: () => undefined };
  if (store === 'SQLite') {
    const { path, remove } = scratchFolder();
    return { where: path, flags: ['--data', path], remove };
  }
  const redis = await Redis.start();
  return { redis, where: redis.url, flags: ['--redis', redis.url], remove: () => redis.stop() };
}

/** Opens the store in a data folder, at a Redis URL, or in memory. */
export async function openAt(where) {
  return where instanceof MemoryStore ? where : openStore(parseStoreLocation(where));
}

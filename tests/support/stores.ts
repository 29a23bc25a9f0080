import { find, POSTGRES, REDIS } from '../../scripts/programs.ts';
import { openStore, parseStoreLocation } from '../../server/open-store.ts';
import { scratchFolder } from './folders.ts';
import { MemoryStore } from './memory-store.ts';
import { Postgres } from './postgres.ts';
import { Redis } from './redis.ts';

/** The stores that a suite can loop over here. `npm test` says so if one is left out. */
export const STORES = find(REDIS) ? ['SQLite', 'Redis'] : ['SQLite'];

/** With PostgreSQL too, for the suites that are about storage itself. */
export const ALL_STORES = find(POSTGRES) ? [...STORES, 'PostgreSQL'] : STORES;
export const SHARED_STORES = ALL_STORES.slice(1);

/** A new, empty home for a store: `where` as copy-store takes it, and `flags` as serve does. */
export async function emptyPlace(store) {
  if (store === 'memory') return { where: new MemoryStore(), remove: () => undefined };
  if (store === 'SQLite') {
    const { path, remove } = scratchFolder();
    return { where: path, flags: ['--data', path], remove };
  }
  const [Database, flag] = store === 'Redis' ? [Redis, '--redis'] : [Postgres, '--postgres'];
  const database = await Database.start();
  return {
    database,
    where: database.url,
    flags: [flag, database.url],
    remove: () => database.stop(),
  };
}

/** Opens the store in a data folder, at a URL, or in memory. */
export async function openAt(where) {
  return where instanceof MemoryStore ? where : openStore(parseStoreLocation(where));
}

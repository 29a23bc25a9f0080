import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { messageOf, Refusal } from '../shared/text/refusal.ts';
import { CODE, HEARTBEATS, ROOM } from './rooms/kinds.ts';
import { contentOf, damagedContent, type Kind, parseRecord, SINGLETON } from './store/kind.ts';
import type { Format1Upgrade, Store, Write } from './store/store.ts';

function creation<T extends object>(kind: Kind<T>, id: string, record: T): Write {
  return { kind: kind.name, id, expectedVersion: null, content: contentOf(kind, id, record) };
}

const FORMAT_1: Format1Upgrade = {
  room(id, text) {
    try {
      const room = parseRecord(ROOM, text);
      const code = room.code === null ? [] : [creation(CODE, room.code, { room: id })];
      return [creation(ROOM, id, room), ...code];
    } catch {
      // It is kept as it is, and logged when it is asked for.
      return [
        {
          kind: ROOM.name,
          id,
          expectedVersion: null,
          content: damagedContent(ROOM.name, id, text),
        },
      ];
    }
  },
  outages: (outages) => [
    creation(HEARTBEATS, SINGLETON, { ...outages, servers: {}, online: {}, outages: [] }),
  ],
};

/** A data folder, or the URL of a Redis or of a PostgreSQL database. */
export type StoreLocation =
  { readonly data: string } | { readonly redis: string } | { readonly postgres: string };

export function isPostgresUrl(text: string): boolean {
  return /^postgres(ql)?:\/\//i.test(text);
}

export function parseStoreLocation(text: string): StoreLocation {
  if (isPostgresUrl(text)) return { postgres: text };
  return /^[a-z][a-z+]+:\/\//i.test(text) ? { redis: text } : { data: text };
}

export function holdsDatabase(folder: string): boolean {
  return existsSync(join(folder, 'p2life.db'));
}

/** libsql is a native library, which is not built for every system. */
function requireSqlite(): void {
  try {
    // If an `import` of it fails, Node 20 prints the stack even though the error is caught.
    createRequire(import.meta.url)('libsql');
  } catch (error) {
    throw sqliteRefusal(messageOf(error).split('\n')[0]);
  }
}

function sqliteRefusal(cause: string): Refusal {
  const onWindows =
    process.arch === 'arm64'
      ? "Install Node's x64 build"
      : 'Install the Microsoft Visual C++ Redistributable (x64)';
  const remedy = process.platform === 'win32' ? onWindows : 'Install P2life again on this machine';
  return new Refusal(
    'unavailable',
    `SQLite's library does not load on ${process.platform}-${process.arch} (${cause}). ${remedy}, or use --postgres or --redis.`,
  );
}

/** Only the library that the store needs is loaded. */
async function open(
  place: StoreLocation,
  upgrade: Format1Upgrade | null,
  warn: (text: string) => void = () => undefined,
): Promise<Store> {
  if ('redis' in place)
    return (await import('./store/redis/store.ts')).RedisStore.open(place.redis, upgrade, warn);
  if ('postgres' in place) {
    const { PostgresStore } = await import('./store/postgres/store.ts');
    return PostgresStore.open(place.postgres, upgrade !== null);
  }
  requireSqlite();
  return (await import('./store/sqlite/store.ts')).SqliteStore.open(place.data, upgrade);
}

/** Opens a store, and makes it or brings it up to today's format. `warn` hears of unsafe settings. */
export function openStore(place: StoreLocation, warn?: (text: string) => void): Promise<Store> {
  return open(place, FORMAT_1, warn);
}

/** Opens a store that a server may be running on. It is neither made nor upgraded. */
export function visitStore(place: StoreLocation): Promise<Store> {
  return open(place, null);
}

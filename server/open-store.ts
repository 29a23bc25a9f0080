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
  outages: (outages) => [creation(HEARTBEATS, SINGLETON, { ...outages, servers: {}, outages: [] })],
};

/** A data folder, or the URL of a Redis. */
export type StoreLocation = { readonly data: string } | { readonly redis: string };

export function parseStoreLocation(text: string): StoreLocation {
  return /^[a-z][a-z+]+:\/\//i.test(text) ? { redis: text } : { data: text };
}

/** Opens a store, and brings it up to today's format. Only the library that it needs is loaded. */
export async function openStore(place: StoreLocation): Promise<Store> {
  return 'redis' in place
    ? (await import('./store/redis/store.ts')).RedisStore.open(place.redis, FORMAT_1)
    : (await import('./store/sqlite/store.ts')).SqliteStore.open(place.data, FORMAT_1);
}

/** Opens a store that a server may be running on. */
export async function visitStore(place: StoreLocation): Promise<Store> {
  if ('redis' in place) return openStore(place);
  return (await import('./store/sqlite/store.ts')).SqliteStore.open(place.data, null);
}

// Which store a command's flags and the environment lead to.
import { resolve } from 'node:path';
import { holdsDatabase, isPostgresUrl, type StoreLocation } from '../server/open-store.ts';

/** The flags alone. The environment is read here, since a flag and its variable differ in weight. */
export interface StoreOptions {
  readonly data?: string;
  readonly redis?: string;
  readonly postgres?: string;
}

interface StoreChoice {
  readonly place: StoreLocation;
  /** Set if DATABASE_URL or --data was passed over. */
  readonly warning: string | null;
}

/**
 * DATABASE_URL may be meant for another program. So it counts only if no store is named and the data
 * folder holds no database, and a site that is upgraded never finds itself empty.
 */
export function chooseStore(flags: StoreOptions, env = process.env): StoreChoice {
  const { postgres, redis = env.REDIS_URL, data = env.P2LIFE_DATA || './data' } = flags;
  const { DATABASE_URL: url } = env;
  const passOver = (place: StoreLocation, reason: string): StoreChoice => ({
    place,
    warning: url ? `DATABASE_URL is not used, as ${reason}.` : null,
  });
  if (postgres !== undefined) {
    if (isPostgresUrl(postgres)) return { place: { postgres }, warning: null };
    throw new Error('--postgres takes a URL such as postgres://user:password@host:5432/database.');
  }
  if (redis && flags.data !== undefined)
    return {
      place: { redis },
      warning: '--data is not used, as --redis or REDIS_URL names a Redis.',
    };
  if (redis) return passOver({ redis }, 'a Redis is named');
  if (!url || !isPostgresUrl(url)) return passOver({ data }, 'it does not start with postgres://');
  if (flags.data !== undefined) return passOver({ data }, '--data names a folder');
  if (!holdsDatabase(data)) return { place: { postgres: url }, warning: null };
  return passOver(
    { data },
    `${resolve(data)} holds a site. To move that to PostgreSQL, run p2life copy-store, and then serve with --postgres`,
  );
}

/** For a command that ends soon. It prints any warning. */
export function chosenStore(flags: StoreOptions): StoreLocation {
  const { place, warning } = chooseStore(flags);
  if (warning) console.error(`p2life: ${warning}`);
  return place;
}

/** It leaves out a URL's user, password and settings. */
export function describeStore(place: StoreLocation): string {
  if ('data' in place) return `SQLite, in ${resolve(place.data)}`;
  const [name, url] = 'redis' in place ? ['Redis', place.redis] : ['PostgreSQL', place.postgres];
  const { host, pathname } = URL.parse(url) ?? {};
  return host ? `${name}, at ${host}${pathname}` : name;
}

// The programs that the tests need beside Node: where each is, and how to get it.
import { existsSync } from 'node:fs';
import which from 'which';
import { download, downloaded, type Downloadable, filesLike } from './downloads.ts';

export interface Program extends Downloadable {
  /** The environment variable that may give its path, or `none` to do without it. */
  readonly setting: string;
  /** Names on PATH, or whole paths. */
  readonly places: readonly string[];
  /** The command that installs it, where that is not `apt-get` or `brew`. */
  readonly advice?: string;
}

/**
 * Finds nothing on Windows, which lacks the signals that these programs' tests use to pause them.
 */
function unlessWindows(...places: string[]): string[] {
  return process.platform === 'win32' ? [] : places;
}

export const REDIS: Program = {
  name: 'Redis',
  setting: 'REDIS_SERVER_PATH',
  places: unlessWindows('redis-server', 'valkey-server'),
  versionFlag: '--version',
  debian: { packages: ['redis-server', 'redis-tools'], file: 'usr/bin/redis-server' },
  conda: 'redis-server',
};

export const POSTGRES: Program = {
  name: 'PostgreSQL',
  setting: 'PG_CTL_PATH',
  places: unlessWindows('pg_ctl', ...filesLike('/usr/lib/postgresql/*/bin/pg_ctl')),
  versionFlag: '--version',
  debian: { packages: ['postgresql'], file: 'usr/lib/postgresql/*/bin/pg_ctl' },
  conda: 'postgresql',
  refusesRoot: true,
};

export const PGBOUNCER: Program = {
  name: 'PgBouncer',
  setting: 'PGBOUNCER_PATH',
  places: unlessWindows('pgbouncer', '/usr/sbin/pgbouncer'),
  versionFlag: '--version',
  debian: { packages: ['pgbouncer'], file: 'usr/sbin/pgbouncer' },
  refusesRoot: true,
};

export const NGINX: Program = {
  name: 'nginx',
  setting: 'NGINX_PATH',
  places: unlessWindows('nginx', '/usr/sbin/nginx'),
  versionFlag: '-v',
  debian: { packages: ['nginx'], file: 'usr/sbin/nginx' },
  conda: 'nginx',
};

function isDisabled({ setting }: Program): boolean {
  return process.env[setting] === 'none';
}

/** The program's path, if it is here already. */
export function find(program: Program): string | undefined {
  if (isDisabled(program)) return undefined;
  const { setting, places } = program;
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen))
    throw new Error(`${setting} names ${chosen}, which does not exist.`);
  return (
    chosen ||
    places.map((place) => which.sync(place, { nothrow: true })).find(Boolean) ||
    downloaded(program)
  );
}

/** The program's path, downloading it if need be and if it can be had. */
export function obtain(program: Program): string | undefined {
  if (!find(program) && !isDisabled(program)) download(program);
  return find(program);
}

/** What to do so that `find` finds the program. */
export function remedyFor(program: Program): string {
  const { name, setting, debian, advice } = program;
  if (isDisabled(program)) return `unset ${setting}`;
  if (advice) return advice;
  if (process.platform === 'win32') return 'wsl --install, and run the tests there';
  if (which.sync('apt-get', { nothrow: true })) return `sudo apt-get install ${debian.packages[0]}`;
  if (which.sync('dnf', { nothrow: true })) return `sudo dnf install ${name.toLowerCase()}`;
  return `brew install ${name.toLowerCase()}`;
}

/** The path of a program that the caller cannot do without. */
export function ensure(program: Program): string {
  const path = obtain(program);
  if (path) return path;
  throw new Error(
    `${program.name} is needed. Set ${program.setting} to its path, or: ${remedyFor(program)}`,
  );
}

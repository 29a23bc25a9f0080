import { existsSync } from 'node:fs';
import which from 'which';
import { succeeds } from './run.ts';

/** A program that the tests need beside Node. */
export interface Program {
  readonly name: string;
  /** The variable that may give its path. */
  readonly setting: string;
  /** Names on PATH, or whole paths. */
  readonly places: readonly string[];
  readonly debian: string;
  /** The command that installs it where Debian's packages cannot be had. */
  readonly elsewhere: string;
}

export const REDIS: Program = {
  name: 'Redis',
  setting: 'REDIS_SERVER_PATH',
  places: ['redis-server', 'valkey-server'],
  debian: 'redis-server',
  elsewhere: 'brew install redis',
};

export const NGINX: Program = {
  name: 'nginx',
  setting: 'NGINX_PATH',
  places: ['nginx', '/usr/sbin/nginx'],
  debian: 'nginx',
  elsewhere: 'brew install nginx',
};

export function find({ setting, places }: Program): string | undefined {
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen))
    throw new Error(`${setting} names ${chosen}, which does not exist.`);
  return (
    chosen ||
    (places.map((place) => which.sync(place, { nothrow: true })).find(Boolean) ?? undefined)
  );
}

function has(command: string): boolean {
  return which.sync(command, { nothrow: true }) !== null;
}

/** Installs a Debian package where that needs no password; tells whether it did. */
function aptInstall(name: string): boolean {
  const root = process.getuid?.() === 0;
  if (!has('apt-get') || (!root && !succeeds('sudo -n true 2>/dev/null'))) return false;
  const apt = `${root ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  return succeeds(`${apt} update && ${apt} install -y --no-install-recommends ${name}`);
}

/** The program's path, installing it if need be. Failing that, it ends with the command to run. */
export function ensure(program: Program): string {
  const { name, setting, debian, elsewhere } = program;
  if (!find(program)) {
    console.error(`Installing ${name}…`);
    if (!(aptInstall(debian) && find(program)) && has(elsewhere.split(' ')[0])) succeeds(elsewhere);
  }
  const path = find(program);
  if (path) return path;
  const command = has('apt-get') ? `sudo apt-get install ${debian}` : elsewhere;
  console.error(
    `${name} is needed, and could not be installed. Run:\n\n  ${command}\n\nor set ${setting} to one that you have.`,
  );
  process.exit(1);
}

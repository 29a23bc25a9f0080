// Downloads a program into .cache/, without needing root or starting a service.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import which from 'which';
import { isCi, succeeds } from './run.ts';

export interface Downloadable {
  readonly name: string;
  /** An argument that makes the program exit at once with status 0, to test that it runs. */
  readonly versionFlag?: string;
  /** Its Debian packages, and its file within them, where `*` stands for a version. */
  readonly debian: { readonly packages: readonly string[]; readonly file: string };
  /** Its package on conda-forge. The command is named as Debian's file is. */
  readonly conda?: string;
  /** Set if root must run it as another user, who may be unable to enter the checkout. */
  readonly refusesRoot?: boolean;
  /** The name of Playwright's build of the program, if it is a browser. */
  readonly browser?: 'chromium';
}

/** Tries to put a program in an empty folder, and returns where it should now be. */
type Source = (program: Downloadable, folder: string) => string | undefined;

const APT_INSTALL = ['-qq', 'install', '-y', '--no-install-recommends'];

/** The files that a path stands for, the newest version first. A `*` may be one folder's name. */
export function filesLike(path: string): string[] {
  const [folder, rest] = path.split('/*/');
  if (!rest) return [path];
  return (existsSync(folder) ? readdirSync(folder) : [])
    .sort((a, b) => parseFloat(b) - parseFloat(a))
    .map((version) => join(folder, version, rest));
}

function hasCommand(command: string): boolean {
  return process.platform !== 'win32' && which.sync(command, { nothrow: true }) !== null;
}

/**
 * Installs a browser system-wide, on CI only. That machine is disposable, a browser starts no
 * service, and it renders best with the system's fonts.
 */
const installOnCi: Source = ({ browser, debian }) => {
  if (!browser || !isCi() || process.getuid?.() !== 0 || !hasCommand('apt-get')) return undefined;
  // The last two variables keep the browser's dependencies from starting services.
  const env = { DEBIAN_FRONTEND: 'noninteractive', SYSTEMD_OFFLINE: '1', RUNLEVEL: '1' };
  succeeds('apt-get', ['-qq', 'update']);
  if (!succeeds('apt-get', [...APT_INSTALL, ...debian.packages], env)) return undefined;
  return `/${debian.file}`;
};

/** Unpacks the packages, with whatever they need that the system lacks, and runs none of their scripts. */
const unpackDebian: Source = ({ debian }, folder) => {
  if (!hasCommand('apt-get') || !hasCommand('dpkg-deb')) return undefined;
  const apt = join(folder, 'apt');
  const [lists, archives] = [join(apt, 'lists'), join(apt, 'archives')];
  for (const path of [lists, archives]) mkdirSync(join(path, 'partial'), { recursive: true });
  const options = [`Dir::State::Lists=${lists}`, `Dir::Cache=${apt}`, 'Debug::NoLocking=1'].flatMap(
    (option) => ['-o', option],
  );
  // The result is ignored, since one broken repository fails the update even if the others work.
  succeeds('apt-get', [...options, '-qq', 'update']);
  const wanted = ['--download-only', '--reinstall', ...debian.packages];
  if (!succeeds('apt-get', [...options, ...APT_INSTALL, ...wanted])) return undefined;
  for (const name of readdirSync(archives).filter((name) => name.endsWith('.deb')))
    if (!succeeds('dpkg-deb', ['--extract', join(archives, name), folder])) return undefined;
  rmSync(apt, { recursive: true });
  const [file] = filesLike(join(folder, debian.file));
  return file && writeLauncher(folder, relative(folder, file));
};

/** A script that runs an unpacked program with the libraries and fonts unpacked beside it. */
function writeLauncher(folder: string, file: string): string {
  const libraries = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /^(usr\/)?lib\/[^/]+-linux-[^/]+(\/pulseaudio)?$/.test(path))
    .map((path) => `$here/${path}`);
  const launcher = join(folder, 'launch');
  const lines = [
    '#!/bin/sh',
    'here=${0%/*}',
    `export LD_LIBRARY_PATH="${libraries.join(':')}" XDG_DATA_HOME="$here/usr/share"`,
    '[ -e /etc/fonts/fonts.conf ] || export FONTCONFIG_PATH="$here/etc/fonts"',
    `exec "$here/${file}" "$@"`,
  ];
  writeFileSync(launcher, `${lines.join('\n')}\n`, { mode: 0o755 });
  return launcher;
}

const fromCondaForge: Source = ({ conda, debian }, folder) => {
  if (!conda || !hasCommand('micromamba')) return undefined;
  const prefix = join(folder, 'env');
  const channel = ['--override-channels', '-c', 'conda-forge'];
  succeeds('micromamba', ['create', '-qy', '-r', folder, '-p', prefix, ...channel, conda]);
  return join(prefix, 'bin', basename(debian.file));
};

const fromPlaywright: Source = ({ browser }, folder) => {
  if (!browser) return undefined;
  const env = { ...process.env, PLAYWRIGHT_BROWSERS_PATH: folder };
  const install = ['node_modules/@playwright/test/cli.js', 'install', '--no-shell', browser];
  if (!succeeds(process.execPath, install, env)) return undefined;
  const where = `require('@playwright/test').${browser}.executablePath()`;
  return spawnSync(process.execPath, ['-p', where], { env, encoding: 'utf8' }).stdout.trim();
};

function folderOf({ name, refusesRoot }: Downloadable): string {
  const cache = refusesRoot && process.getuid?.() === 0 ? '/var/cache/p2life-tests' : '.cache';
  return resolve(cache, `${name.toLowerCase()}-${process.platform}-${process.arch}`);
}

/**
 * The file that holds the program's path. It is written last, so an interrupted download is
 * ignored.
 */
function pathFileOf(program: Downloadable): string {
  return join(folderOf(program), 'path.txt');
}

function works(path: string, { versionFlag }: Downloadable): boolean {
  // On Windows a browser would open a window if it were run. It brings its own libraries, so it is
  // enough that it exists.
  if (!versionFlag || process.platform === 'win32') return existsSync(path);
  return spawnSync(path, [versionFlag]).status === 0;
}

/** The path of what `download` got, now or on an earlier run. */
export function downloaded(program: Downloadable): string | undefined {
  if (!existsSync(pathFileOf(program))) return undefined;
  const path = readFileSync(pathFileOf(program), 'utf8');
  return existsSync(path) ? path : undefined;
}

/** Tries each source until one gives a copy that runs on this machine. */
export function download(program: Downloadable): void {
  console.error(`Looking for a download of ${program.name}…`);
  const folder = folderOf(program);
  rmSync(folder, { recursive: true, force: true });
  for (const source of [installOnCi, unpackDebian, fromCondaForge, fromPlaywright]) {
    mkdirSync(folder, { recursive: true });
    const path = source(program, folder);
    if (path && works(path, program)) return writeFileSync(pathFileOf(program), path);
    rmSync(folder, { recursive: true });
  }
}

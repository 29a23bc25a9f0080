import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { Visitors } from './visitors.ts';

export const MAIN = resolve('dist/cli/main.cjs');

/** A process of our own, with what it has printed. */
export class Program {
  stdout = '';
  stderr = '';

  constructor(command, args, options = {}) {
    this.process = spawn(command, args, options);
    for (const stream of ['stdout', 'stderr']) {
      this.process[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
        this.process.emit('printed');
      });
    }
    this.ended = once(this.process, 'close').then(([code]) => ({
      code,
      stdout: this.stdout,
      stderr: this.stderr,
    }));
  }

  /** Waits for output that matches, and returns the match. */
  async prints(pattern, stream = 'stdout') {
    const tooLate = this.ended.then(() => true);
    while (!pattern.test(this[stream])) {
      const ended = await Promise.race([tooLate, once(this.process, 'printed').then(() => false)]);
      if (ended && !pattern.test(this[stream]))
        throw new Error(`It ended without printing ${pattern}: ${this.stderr}`);
    }
    return pattern.exec(this[stream]);
  }

  kill(signal = 'SIGTERM') {
    this.process.kill(signal);
    return this.ended;
  }
}

/**
 * The environment without the server's settings, lest a test use the developer's own store, and
 * without extra certificates, which Node is slow to read at each start.
 */
export const PLAIN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(PORT|HOST|REDIS_URL|DATABASE_URL|PG.*|P2LIFE_.*|NODE_EXTRA_CA_CERTS)$/.test(name),
  ),
);

/** Runs the built command line. With a folder to run in, that is its home too. */
export function p2life(args, options = {}) {
  const home = options.cwd && { HOME: options.cwd, USERPROFILE: options.cwd };
  return new Program(process.execPath, [MAIN, ...args], {
    env: { ...PLAIN_ENV, ...home },
    ...options,
  });
}

/** `p2life serve` as its own process, on loopback. */
export async function serve(args, port = 0, options?) {
  const program = p2life(
    ['serve', '--host', '127.0.0.1', '--port', String(port), ...args],
    options,
  );
  const [, root, boundPort] = await program.prints(/Local: +(http:\S+:(\d+)\/)/);
  return Object.assign(new Visitors(), { program, root, port: Number(boundPort) });
}

export function jsonLines(text) {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Skips a test, and says so, unless `command` runs here. */
export function requireCommand(command, skip, versionFlag = '--version') {
  if (spawnSync(command, [versionFlag]).status === 0) return;
  console.warn(`A test was not run, for want of ${command}.`);
  skip();
}

import { type ChildProcess, spawn, type SpawnOptions, spawnSync } from 'node:child_process';
import type { Readable } from 'node:stream';

/** What a bot may log for one move. It goes to our standard error, so it cannot spoil `--json`. */
const MOST_LOG_BYTES = 2 ** 20;

/** How much of the log is kept, to tell the cause of a crash from. */
const KEPT_CHARACTERS = 4000;

const IS_WINDOWS = process.platform === 'win32';
const running = new Set<BotProcess>();

// A bot's group is not ours, so Ctrl+C does not reach it.
function stopAll(): void {
  for (const bot of running) bot.stop();
}
process.on('exit', stopAll);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.once(signal, () => {
    stopAll();
    process.kill(process.pid, signal);
  });
}

/** What a bot did wrong, worded to follow its name. */
export class BotFault extends Error {}

/** A bot's own process, in a group of its own, so that whatever it starts ends with it. */
export class BotProcess {
  readonly child: ChildProcess;
  /** Resolves once it has ended and all that it printed has been read, with how it ended; null for status 0. */
  readonly ended: Promise<string | null>;
  /** Rejects when it has logged too much. */
  readonly flooded: Promise<never>;
  log = '';
  private logged = 0;
  private onFlood: (fault: BotFault) => void = () => undefined;

  constructor(command: string, args: readonly string[], options: SpawnOptions) {
    const child = (this.child = spawn(command, args, {
      ...options,
      detached: !IS_WINDOWS,
      windowsHide: true,
    }));
    running.add(this);
    this.flooded = new Promise((_, reject) => (this.onFlood = reject));
    this.flooded.catch(() => undefined);
    // One that has ended no longer reads, and `ended` tells of that.
    child.stdin?.on('error', () => undefined);
    child.once('exit', () => this.stop());
    this.ended = new Promise((resolve) => {
      child.on('error', ({ message }) => resolve(message));
      child.once('close', (status, signal) =>
        resolve(status === 0 ? null : (signal ?? `exit status ${status}`)),
      );
    });
    this.passOn(child.stderr);
  }

  passOn(stream: Readable | null): void {
    stream?.setEncoding('utf8').on('data', (text: string) => {
      if ((this.logged += text.length) > MOST_LOG_BYTES) return this.flood();
      this.log = (this.log + text).slice(-KEPT_CHARACTERS);
      process.stderr.write(text);
    });
  }

  beginMove(): void {
    this.logged = 0;
  }

  flood(): void {
    this.onFlood(new BotFault('flooded its output'));
    this.abandon();
  }

  /** Ends it and all that it started. What it has printed can still be read. */
  stop(): void {
    const { pid } = this.child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // The whole group has ended already.
    }
  }

  /** Stops it, and reads no more: something that left the group may hold its pipes open. */
  abandon(): void {
    this.stop();
    for (const stream of this.child.stdio) stream?.destroy();
    if (this.child.connected) this.child.disconnect();
  }
}

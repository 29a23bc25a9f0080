import { type ChildProcess, spawn, type SpawnOptions, spawnSync } from 'node:child_process';
import type { Readable } from 'node:stream';

/**
 * The most that a bot may log in one move. Its log goes to our standard error, to keep `--json`
 * clean.
 */
const MOST_LOG_BYTES = 2 ** 20;

/** This much of the log's end is kept, to find the cause of a crash in. */
const KEPT_CHARACTERS = 4000;

const IS_WINDOWS = process.platform === 'win32';
const running = new Set<BotProcess>();

// Each bot is in its own process group, so Ctrl+C does not reach it and we must stop it ourselves.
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

/** An error by a bot. The message is worded to follow the bot's name, as in "crashed". */
export class BotFault extends Error {}

/** A bot's process. It leads its own process group, so that its children are killed with it. */
export class BotProcess {
  readonly child: ChildProcess;
  /**
   * Resolves once the process has ended and its output is read. The value says how it ended, and is
   * null for exit status 0.
   */
  readonly ended: Promise<string | null>;
  /** Rejects when the bot has printed too much. */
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
    // Writing to a process that has ended fails, and `ended` already reports that.
    child.stdin?.on('error', () => undefined);
    child.once('exit', () => this.stop());
    this.ended = new Promise((resolve) => {
      child.on('error', ({ message }) => resolve(message));
      child.once('close', (status, signal) =>
        resolve(status === 0 ? null : (signal ?? `exit status ${status}`)),
      );
    });
    this.forwardLog(child.stderr);
  }

  forwardLog(stream: Readable | null): void {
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

  /** Kills the process and its children. What it has printed can still be read. */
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

  /** Kills the process and closes its pipes, which a child that left the group could hold open. */
  abandon(): void {
    this.stop();
    for (const stream of this.child.stdio) stream?.destroy();
    if (this.child.connected) this.child.disconnect();
  }
}

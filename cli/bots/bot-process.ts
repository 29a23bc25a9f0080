import { type ChildProcess, spawn, type SpawnOptions, spawnSync } from 'node:child_process';
import type { Readable } from 'node:stream';
import { BotFault } from '../../shared/referee/faults.ts';
import type { BotLog } from './log.ts';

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
  private onFlood: (fault: BotFault) => void = () => undefined;

  /** `options.env` is added to our own environment. */
  constructor(
    command: string,
    args: readonly string[],
    options: SpawnOptions,
    private readonly log: BotLog,
  ) {
    const child = (this.child = spawn(command, args, {
      ...options,
      env: { ...process.env, ...options.env },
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
      if (!this.log.write(text)) this.flood();
    });
  }

  flood(): void {
    this.onFlood(new BotFault({ key: 'flooded' }));
    this.abandon();
  }

  /** Kills the process and its children. What it has printed can still be read. */
  stop(): void {
    const { pid, exitCode, signalCode } = this.child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      if (!IS_WINDOWS) process.kill(-pid, 'SIGKILL');
      // Windows may have given the id of a process that has ended to another.
      else if (exitCode === null && signalCode === null)
        spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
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

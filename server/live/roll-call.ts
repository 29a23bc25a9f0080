import { type BySide, bySide, type Side } from '../../shared/life/board.ts';
import type { Cancel, Clock } from '../clock.ts';
import { type Presence, PRESENCE_MS } from '../store/store.ts';

const ROLL_CALL_MS = 1000;

/** Long enough for a player who has just connected to sit, and not be counted as a spectator. */
const GATHER_MS = 250;

type Roll = Omit<Presence, 'server'>;

/** Tells the store who is in a room on this server, at most once a second. */
export class RollCall {
  private roll: Roll = { lastSeen: bySide(() => 0), spectators: 0 };
  private written = JSON.stringify(this.roll);
  private writtenAt = -Infinity;
  private cancel: Cancel | null = null;
  private stopped = false;

  /** `write` tells whether it succeeded, and `onDone` that nothing more waits to be written. */
  constructor(
    private readonly clock: Clock,
    private readonly write: (roll: Roll) => Promise<boolean>,
    private readonly onDone: () => void,
  ) {}

  get isDone(): boolean {
    return this.cancel === null;
  }

  /** Takes each connection's side, or null for a spectator. */
  update(sides: readonly (Side | null)[]): void {
    const now = this.clock.now();
    const lastSeen: BySide<number | null> = bySide((side) =>
      sides.includes(side) ? null : (this.roll.lastSeen[side] ?? now),
    );
    this.roll = { lastSeen, spectators: sides.filter((side) => side === null).length };
    if (sides.length > 0 && now - this.writtenAt > PRESENCE_MS / 2) this.written = '';
    this.schedule();
  }

  /** Writes what is left at once, for a server that is closing. */
  async stop(): Promise<void> {
    this.stopped = true;
    this.cancel?.();
    if (JSON.stringify(this.roll) !== this.written) await this.write(this.roll);
  }

  private schedule(): void {
    if (!this.isDone || JSON.stringify(this.roll) === this.written) return;
    const wait = Math.max(GATHER_MS, this.writtenAt + ROLL_CALL_MS - this.clock.now());
    this.cancel = this.clock.after(wait, () => void this.publish());
  }

  private async publish(): Promise<void> {
    const entry = JSON.stringify(this.roll);
    this.writtenAt = this.clock.now();
    if (await this.write(this.roll)) this.written = entry;
    if (this.stopped) return;
    this.cancel = null;
    this.schedule();
    if (this.isDone) this.onDone();
  }
}

import { bySide, type Side, SIDES } from '../../shared/life/board.ts';
import { PRESENCE_MS, type PresenceReport, withReport } from './rules/presence.ts';
import type { Cancel } from '../system/clock.ts';
import type { Context } from '../store/context.ts';
import { PRESENCE } from './kinds.ts';

const WRITE_MS = 1000;

/** This gives a player who has just connected time to sit, so that they are not counted as a spectator. */
const DEBOUNCE_MS = 250;

/** Writes to the store who is in a room on this server, at most once a second. */
export class PresenceWriter {
  private report: PresenceReport = {
    here: bySide(() => false),
    spectators: 0,
    leftAt: bySide(() => 0),
  };
  /** The last report saved, as JSON. */
  private written = JSON.stringify(this.report);
  private writtenAt = -Infinity;
  private cancel: Cancel | null = null;
  private isStopped = false;

  /** `onDone` is called when nothing more waits to be written. */
  constructor(
    private readonly id: string,
    private readonly context: Context,
    private readonly serverId: string,
    private readonly onDone: () => void,
  ) {}

  get isDone(): boolean {
    return this.cancel === null;
  }

  /** Takes each connection's side, or null for a spectator. */
  update(sides: readonly (Side | null)[]): void {
    const now = this.context.clock.now();
    const before = this.report;
    const here = bySide((side) => sides.includes(side));
    const spectators = sides.filter((side) => side === null).length;
    // A report that has not changed is written again before the sweep would remove it.
    const isExpiring = sides.length > 0 && now - this.writtenAt > PRESENCE_MS / 2;
    const same =
      SIDES.every((side) => here[side] === before.here[side]) && spectators === before.spectators;
    if (same && !isExpiring) return;
    this.report = {
      here,
      spectators,
      leftAt: bySide((side) => (before.here[side] && !here[side] ? now : before.leftAt[side])),
    };
    if (isExpiring) this.written = '';
    this.schedule();
  }

  /** Writes what is left at once, for a server that is closing. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.cancel?.();
    if (JSON.stringify(this.report) !== this.written) await this.write();
  }

  private schedule(): void {
    const { clock } = this.context;
    if (!this.isDone || JSON.stringify(this.report) === this.written) return;
    const wait = Math.max(DEBOUNCE_MS, this.writtenAt + WRITE_MS - clock.now());
    this.cancel = clock.after(wait, () => void this.writeAndReschedule());
  }

  private async writeAndReschedule(): Promise<void> {
    await this.write();
    if (this.isStopped) return;
    this.cancel = null;
    this.schedule();
    if (this.isDone) this.onDone();
  }

  private async write(): Promise<void> {
    const { id, report } = this;
    const { records, clock } = this.context;
    const now = (this.writtenAt = clock.now());
    await records
      .update(`presence ${id}`, async (transaction) => {
        const before = await transaction.get(PRESENCE, id);
        transaction.set(PRESENCE, id, withReport(before, this.serverId, report, now));
      })
      .then(
        () => (this.written = JSON.stringify(report)),
        // It is tried again in a second.
        () => undefined,
      );
  }
}

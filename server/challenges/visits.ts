import { DAY_MS } from '../../shared/protocol/views.ts';
import type { Heartbeat } from '../rooms/heartbeat.ts';
import type { Context } from '../store/context.ts';
import type { SweepJob } from '../store/sweep.ts';
import type { Cancel } from '../system/clock.ts';
import { OLD_VISITS, VISIT } from './kinds.ts';

/** A player who goes from one page to the next has not left. A failed write is tried again after this too. */
const LINGER_MS = 10_000;

/** Who has the site open, over all servers. It costs one write as a visit begins, and one as it ends. */
export class Visits {
  /** By player. An entry stays for a while after its last connection has closed. */
  private readonly connections = new Map<string, number>();
  private readonly timers = new Map<string, Cancel>();
  private isClosed = false;

  constructor(
    private readonly context: Context,
    private readonly heartbeat: Heartbeat,
  ) {}

  /** Counts one of a player's connections, until the function returned is called. */
  add(playerId: string): Cancel {
    const { connections } = this;
    const before = connections.get(playerId);
    connections.set(playerId, (before ?? 0) + 1);
    if (before === undefined) void this.write(playerId);
    return () => {
      const left = (connections.get(playerId) ?? 1) - 1;
      connections.set(playerId, left);
      if (left === 0) this.writeLater(playerId);
    };
  }

  async isHere(playerId: string): Promise<boolean> {
    const visit = await this.context.records.get(VISIT, playerId);
    return visit !== null && visit.servers.some((server) => this.heartbeat.isAlive(server));
  }

  /** Removes what a server that has stopped left behind. */
  get sweepJob(): SweepJob {
    return { index: OLD_VISITS, delayMs: DAY_MS, run: (id) => this.write(id) };
  }

  close(): void {
    this.isClosed = true;
    for (const cancel of this.timers.values()) cancel();
  }

  private writeLater(playerId: string): void {
    if (this.isClosed) return;
    this.timers.get(playerId)?.();
    const cancel = this.context.clock.after(LINGER_MS, () => {
      this.timers.delete(playerId);
      if (this.connections.get(playerId) === 0) this.connections.delete(playerId);
      void this.write(playerId);
    });
    this.timers.set(playerId, cancel);
  }

  private write(playerId: string): Promise<void> {
    const { context, heartbeat } = this;
    return context.records
      .update(`visit ${playerId}`, async (transaction) => {
        const before = (await transaction.get(VISIT, playerId))?.servers ?? [];
        const servers = before.filter((id) => id !== heartbeat.serverId && heartbeat.isAlive(id));
        if (this.connections.has(playerId)) servers.push(heartbeat.serverId);
        const writtenAt = context.clock.now();
        transaction.set(VISIT, playerId, servers.length > 0 ? { servers, writtenAt } : null);
      })
      .catch(() => this.writeLater(playerId));
  }
}

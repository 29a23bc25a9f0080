import { randomUUID } from 'node:crypto';
import { bySide } from '../../shared/life/board.ts';
import type { Clock } from '../clock.ts';
import type { Attendance } from '../rooms/moment.ts';
import { type Presence, type Pulse, SILENCE_MS, type Store } from '../store/store.ts';

export const BEAT_MS = 1000;

/** A server that has not beaten for this long is taken for dead, and its clients for gone. */
const DEAD_AFTER_MS = 5000;

function livingServers({ servers }: Pulse, now: number): string[] {
  return Object.keys(servers).filter((server) => now - servers[server] < DEAD_AFTER_MS);
}

export function attendanceOf(entries: readonly Presence[], pulse: Pulse, now: number): Attendance {
  const living = livingServers(pulse, now);
  const current = entries.filter(({ server }) => living.includes(server));
  return {
    spectators: current.reduce((sum, { spectators }) => sum + spectators, 0),
    lastSeen: bySide((side) => {
      if (current.some(({ lastSeen }) => lastSeen[side] === null)) return null;
      const times = entries.map(
        ({ server, lastSeen }) => lastSeen[side] ?? pulse.servers[server] ?? 0,
      );
      // Nobody counts as away for a time when there was no server to come back to.
      return Math.max(pulse.resumedAt, ...times);
    }),
  };
}

/** This server's sign of life in the store, and what it learns there of the others and of outages. */
export class Heartbeat {
  readonly server = randomUUID();
  /** Called when an outage has ended, or a server has come or gone. */
  onChange: () => void = () => undefined;
  /** Null at the start and after a failed beat. */
  private pulse: Pulse | null = null;
  private news = '';

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  async beat(): Promise<Pulse> {
    const now = this.clock.now();
    try {
      this.pulse = await this.store.beat(this.server, now, this.pulse === null);
    } catch (error) {
      this.pulse = null;
      throw error;
    }
    const { pulse } = this;
    const news = `${pulse.resumedAt} ${livingServers(pulse, now).sort().join()}`;
    if (news !== this.news) {
      this.news = news;
      this.onChange();
    }
    return pulse;
  }

  /** A pulse so recent that it cannot be missing an outage. Deadlines are judged only by such a one. */
  async current(): Promise<Pulse> {
    const { pulse } = this;
    return pulse && this.clock.now() - pulse.servers[this.server] <= SILENCE_MS
      ? pulse
      : this.beat();
  }
}

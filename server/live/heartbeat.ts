import { randomUUID } from 'node:crypto';
import { Refusal } from '../../shared/text/refusal.ts';
import {
  type Heartbeats,
  isAlive,
  noHeartbeats,
  SILENCE_MS,
  withBeat,
} from '../rooms/heartbeats.ts';
import { type Presence, presenceOf, type PresenceRecord } from '../rooms/presence.ts';
import type { Records } from '../store/records.ts';
import type { Clock } from '../system/clock.ts';
import { HEARTBEATS, ONLY, UNFINISHED_COPY } from './kinds.ts';

export const BEAT_MS = 1000;

/** This server's sign of life in the store, and what it learns there of the others and of outages. */
export class Heartbeat {
  readonly server = randomUUID();
  /** As of the last beat that was saved. */
  latest: Heartbeats;
  /** Called when an outage has ended, or a server has come or gone. */
  onChange: () => void = () => undefined;
  /** False at the start and after a failed beat. */
  private beating = false;
  private underWay: Promise<Heartbeats> | null = null;
  private news = '';
  /** A room may be read many times between two beats. */
  private readonly presences = new WeakMap<
    PresenceRecord,
    { asOf: Heartbeats; presence: Presence }
  >();

  constructor(
    private readonly records: Records,
    private readonly clock: Clock,
  ) {
    this.latest = noHeartbeats(clock.now());
  }

  beat(): Promise<Heartbeats> {
    return (this.underWay ??= this.save().finally(() => (this.underWay = null)));
  }

  /** So recent that it cannot be missing an outage. Deadlines are judged only by such heartbeats. */
  async current(): Promise<Heartbeats> {
    const { latest, beating } = this;
    const fresh = beating && this.clock.now() - latest.servers[this.server] <= SILENCE_MS;
    return fresh ? latest : this.beat();
  }

  /** As of the last beat, so that nobody is taken for gone while the store cannot be written. */
  presenceOf(record: PresenceRecord | null): Presence {
    const { latest } = this;
    const known = record && this.presences.get(record);
    if (known?.asOf === latest) return known.presence;
    const presence = presenceOf(record, latest, latest.servers[this.server] ?? this.clock.now());
    if (record) this.presences.set(record, { asOf: latest, presence });
    return presence;
  }

  private async save(): Promise<Heartbeats> {
    try {
      this.latest = await this.records.update(HEARTBEATS.name, async (transaction) => {
        // Nothing is written without a heartbeat, so this keeps half a copy from being used.
        if (!this.beating && (await transaction.get(UNFINISHED_COPY, ONLY)))
          throw new Refusal(
            'invalid',
            'This store holds a copy that was cut short. Run copy-store again.',
          );
        const before = await transaction.get(HEARTBEATS, ONLY);
        const now = this.clock.now();
        const after = withBeat(before ?? noHeartbeats(now), this.server, now, !this.beating);
        transaction.set(HEARTBEATS, ONLY, after);
        return after;
      });
      this.beating = true;
    } catch (error) {
      this.beating = false;
      throw error;
    }
    const { latest } = this;
    const living = Object.keys(latest.servers).filter((server) =>
      isAlive(latest, server, latest.servers[this.server]),
    );
    const news = `${latest.resumedAt} ${living.sort().join()}`;
    if (news !== this.news) {
      this.news = news;
      this.onChange();
    }
    return latest;
  }
}

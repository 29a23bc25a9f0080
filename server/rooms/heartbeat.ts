import { createHash, randomUUID } from 'node:crypto';
import { Refusal } from '../../shared/text/refusal.ts';
import type { Online } from '../players/online.ts';
import type { Context } from '../store/context.ts';
import { SINGLETON, UNFINISHED_COPY } from '../store/kind.ts';
import { HEARTBEATS } from './kinds.ts';
import {
  type Heartbeats,
  isAlive,
  noHeartbeats,
  SILENCE_MS,
  withBeat,
} from './rules/heartbeats.ts';
import { type Presence, presenceOf, type PresenceRecord } from './rules/presence.ts';

export const BEAT_MS = 1000;

/** This server's sign of life in the store, and what it learns there of other servers and of outages. */
export class Heartbeat {
  readonly serverId = randomUUID();
  /** As of the last beat that was saved. */
  private latest: Heartbeats;
  /** False at the start, and after a failed beat. */
  private isBeating = false;
  private saving: Promise<Heartbeats> | null = null;
  private readonly listeners: (() => void)[] = [];
  /** The last outage and the living servers, as text, to tell when they change. */
  private situation = '';
  /** A memo, as a room may be read many times between two beats. */
  private readonly presences = new WeakMap<
    PresenceRecord,
    { asOf: Heartbeats; presence: Presence }
  >();

  constructor(
    private readonly context: Context,
    private readonly onlineHere: Online,
  ) {
    this.latest = noHeartbeats(context.clock.now());
  }

  /** Hears when an outage has ended, or a server has come or gone. Either may change any room's presence. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  beat(): Promise<Heartbeats> {
    return (this.saving ??= this.save().finally(() => (this.saving = null)));
  }

  /** Heartbeats so recent that they cannot be missing an outage. Deadlines are judged only by these. */
  async current(): Promise<Heartbeats> {
    const isFresh = this.isBeating && this.context.clock.now() - this.ownBeat <= SILENCE_MS;
    return isFresh ? this.latest : this.beat();
  }

  isAlive(serverId: string): boolean {
    return isAlive(this.latest, serverId, this.ownBeat);
  }

  /** The ids of the servers that are alive, in order. */
  get living(): string[] {
    return Object.keys(this.latest.servers)
      .filter((server) => this.isAlive(server))
      .sort();
  }

  /** How many devices are connected, to all servers together. */
  get online(): number {
    return Object.values(this.latest.online).reduce((sum, count) => sum + count, 0);
  }

  /** Whether work on this id falls to this server, when it is shared out among the living ones. */
  isOwnShare(id: string): boolean {
    const { living } = this;
    const hash = createHash('sha256').update(id).digest().readUInt32BE();
    return living.length < 2 || living[hash % living.length] === this.serverId;
  }

  presenceOf(record: PresenceRecord | null): Presence {
    const { latest } = this;
    const known = record && this.presences.get(record);
    if (known?.asOf === latest) return known.presence;
    const presence = presenceOf(record, latest, this.ownBeat);
    if (record) this.presences.set(record, { asOf: latest, presence });
    return presence;
  }

  /** Others are judged as of this time, so that nobody is taken for dead while the store is down. */
  private get ownBeat(): number {
    return this.latest.servers[this.serverId] ?? this.context.clock.now();
  }

  private async save(): Promise<Heartbeats> {
    const { records, clock } = this.context;
    try {
      this.latest = await records.update(HEARTBEATS.name, async (transaction) => {
        // Nothing is written without a heartbeat, so this keeps half a copy from being used.
        if (!this.isBeating && (await transaction.get(UNFINISHED_COPY, SINGLETON)))
          throw new Refusal(
            'invalid',
            'This store holds a copy that was cut short. Run copy-store again, or backup.',
          );
        const before = await transaction.get(HEARTBEATS, SINGLETON);
        const now = clock.now();
        const after = withBeat(before ?? noHeartbeats(now), this.serverId, now, !this.isBeating);
        after.online[this.serverId] = this.onlineHere.count;
        transaction.set(HEARTBEATS, SINGLETON, after);
        return after;
      });
      this.isBeating = true;
    } catch (error) {
      this.isBeating = false;
      throw error;
    }
    const { latest } = this;
    const situation = `${latest.resumedAt} ${this.living.join()}`;
    if (situation !== this.situation) {
      this.situation = situation;
      for (const listener of this.listeners) listener();
    }
    return latest;
  }
}

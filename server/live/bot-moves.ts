import type { Side } from '../../shared/life/board.ts';
import { botsToThink, isAwaited, lockBotDraft, takeLease, turnFor } from '../rooms/bots.ts';
import type { RoomRecord } from '../rooms/record.ts';
import type { LiveContext } from './context.ts';
import { ROOM } from './kinds.ts';
import type { Rooms } from './rooms.ts';

/** A move's room, as it was last seen. */
interface Seen {
  record: RoomRecord;
}

/** Improves the quick drafts of bots whose turn it is, in any room that this process touches. */
export class BotMoves {
  private readonly thinking = new Map<string, { seen: Seen; done: Promise<void> }>();
  private closed = false;

  constructor(
    private readonly context: LiveContext,
    private readonly rooms: Rooms,
  ) {
    rooms.onRecord = (record) => this.consider(record);
    // The opponent may lock in on any server.
    context.records.subscribe(ROOM, (id) => {
      for (const { seen } of this.thinking.values()) {
        if (seen.record.id !== id) continue;
        rooms.storedRecord(id).then(
          (record) => (seen.record = record),
          () => undefined,
        );
      }
    });
  }

  /** Resolves when no bot is thinking. */
  async idle(): Promise<void> {
    while (this.thinking.size > 0)
      await Promise.all([...this.thinking.values()].map(({ done }) => done));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.context.pool.close();
    await this.idle();
  }

  private consider(record: RoomRecord): void {
    const { clock, log } = this.context;
    for (const side of botsToThink(record, clock.now())) {
      const key = `${record.id} ${side} ${record.rounds.length}`;
      if (this.closed || this.thinking.has(key)) continue;
      const seen = { record };
      // On a failure the lease runs out, and some server tries again.
      const move = this.move(seen, side).catch((error: unknown) => {
        if (!this.closed) log.warn({ err: error }, 'A bot could not move');
      });
      this.thinking.set(key, { seen, done: move.finally(() => this.thinking.delete(key)) });
    }
  }

  private async move(seen: Seen, side: Side): Promise<void> {
    const { record } = seen;
    const { pool, secrets } = this.context;
    const level = record.seats[side]?.bot;
    const turn = turnFor(record, side);
    let leased = false;
    await this.rooms.update(record.id, (latest, { now }) => {
      leased =
        latest.rounds.length === record.rounds.length && botsToThink(latest, now).includes(side);
      return leased ? takeLease(latest, side, now) : latest;
    });
    if (!leased || !level || this.closed) return;
    const isUrgent = (): boolean => isAwaited(seen.record, side, turn.round);
    const cells = await pool.think({ level, turn, seed: secrets.seed() }, isUrgent);
    await this.rooms.update(record.id, (latest) => lockBotDraft(latest, side, turn.round, cells));
  }
}

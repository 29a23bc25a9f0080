import { bySide, otherSide } from '../../shared/life/board.ts';
import type { ArenaMatch } from '../../shared/protocol/arenas.ts';
import { isRefusal, Refusal } from '../../shared/text/refusal.ts';
import { type EndedMatch, withPresence, withResult, withTime } from '../arenas/catch-up.ts';
import { planPairings, withMatch } from '../arenas/pairing.ts';
import { type ArenaRecord, MATCHES_A_PAGE, withEntrant } from '../arenas/record.ts';
import { seatPairing, withoutRemoved } from '../rooms/arena-seats.ts';
import { isAlive } from '../rooms/heartbeats.ts';
import { goneSince } from '../rooms/presence.ts';
import { withSeatNames } from '../rooms/seating.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import { makePause } from '../system/slices.ts';
import type { LiveContext } from './context.ts';
import { ARENA, ARENA_PAGE, CODE, playingIn } from './kinds.ts';
import type { Rooms } from './rooms.ts';
import type { Caller } from './service.ts';

/** So that a commit stays small, and a conflict cheap. */
const PAIRINGS_A_COMMIT = 25;

/** After the server has said that it is full. */
const RETRY_MS = 2000;

/** A reload is no absence. */
const GONE_MS = 5000;

/** The arena was counted against its host's address, and its rooms are not. */
const ARENA_ITSELF: Caller = {
  admitRoom: () => Promise.resolve(),
  admitPlayer: () => Promise.resolve(),
};

/** A room that is lost or damaged counts for nobody. */
const ABORTED = { winner: null, reason: 'aborted', score: { blue: 0, orange: 0 } } as const;

export interface ArenaState {
  readonly arena: ArenaRecord;
  /** When the clock alone will next change it. */
  readonly againAt: number;
}

type Change = (
  arena: ArenaRecord,
  now: number,
  transaction: Transaction,
) => ArenaRecord | Promise<ArenaRecord>;

function unknownArena(): Refusal {
  return new Refusal('unknown-room', 'There is no such arena. The link may be mistyped.');
}

/**
 * Applies the rules of arenas/ to stored arenas. Every write to one goes through here. An arena
 * collects its results, since a hundred rooms that end together would otherwise fight to write it.
 */
export class Arenas {
  /** The ids and aliases of the players who are connected to an arena on this server. */
  connectedTo: (id: string) => ReadonlySet<string> = () => new Set();

  constructor(
    private readonly context: LiveContext,
    private readonly rooms: Rooms,
  ) {}

  /** Counts what has ended, makes the change, and pairs whoever is then free, all in one commit. */
  update(id: string, change: Change = (arena) => arena): Promise<ArenaState> {
    const { records, heartbeat, clock } = this.context;
    return records.update(`arena ${id}`, async (transaction) => {
      const stored = await transaction.get(ARENA, id);
      if (!stored) throw unknownArena();
      const beats = stored.code === null ? heartbeat.latest : await heartbeat.current();
      const counted = (await this.endedIn(stored)).reduce(withResult, stored);
      const now = clock.now();
      const changed = withTime(await change(withTime(counted, now), now, transaction), now);
      const present = withPresence(changed, heartbeat.server, this.connectedTo(id), (server) =>
        isAlive(beats, server, beats.servers[heartbeat.server]),
      );
      const state = await this.pair(transaction, present, now);
      if (state.arena === stored) return state;
      return { ...state, arena: await this.save(transaction, stored, state.arena) };
    });
  }

  /** With all that is due done; or, while the store can only be read, as it is stored. */
  async current(id: string, change?: Change): Promise<ArenaRecord> {
    try {
      return (await this.update(id, change)).arena;
    } catch (error) {
      const stored = isRefusal(error, 'unavailable') && (await this.context.records.get(ARENA, id));
      if (stored) return stored;
      throw error;
    }
  }

  /** The finished ones in order, and then those under way. */
  async matchesOf(arena: ArenaRecord): Promise<ArenaMatch[]> {
    const pages = await Promise.all(
      Array.from({ length: arena.pages }, (_, page) =>
        this.context.records.get(ARENA_PAGE, `${arena.id}-${page}`),
      ),
    );
    return [...pages.flatMap((page) => page?.matches ?? []), ...arena.finished, ...arena.playing];
  }

  /** Carries these players' names, and removals, to each of their rooms. It is harmless to repeat. */
  async updateRooms(arena: ArenaRecord, ids: readonly string[]): Promise<void> {
    const entrants = new Map(arena.entrants.map((entrant) => [entrant.id, entrant]));
    const matches = ids.length > 0 ? await this.matchesOf(arena) : [];
    for (const match of matches.reverse()) {
      if (!ids.includes(match.blue) && !ids.includes(match.orange)) continue;
      const seated = bySide((side) => entrants.get(match[side]));
      await this.rooms
        .update(match.room, (record) =>
          withoutRemoved(
            withSeatNames(
              record,
              bySide((side) => seated[side]?.name),
            ),
            bySide((side) => seated[side]?.removed ?? false),
          ),
        )
        .catch(skipUnreadable);
    }
  }

  /** A room leaves the index in the commit that frees its code, so no result is learnt before its frames end. */
  private async endedIn({ id, playing }: ArenaRecord): Promise<EndedMatch[]> {
    if (playing.length === 0) return [];
    const { records, clock } = this.context;
    const unfinished = new Set((await records.page(playingIn(id), { limit: 1000 })).ids);
    const ended: EndedMatch[] = [];
    for (const { room } of playing.filter((match) => !unfinished.has(match.room))) {
      const state = await this.rooms.stored(room).catch(skipUnreadable);
      if (state?.record.code) continue;
      const result = state?.record.result ?? ABORTED;
      const endedAt = state?.record.endedAt ?? clock.now();
      const isUnopened = state?.record.rounds.length === 0 && result.reason !== 'resignation';
      const neverPlayed = bySide(
        (side) => isUnopened && (result.winner ?? otherSide(side)) !== side,
      );
      const hadGone = bySide((side) => {
        const since = state && goneSince(state.record, state.presence, side);
        const resigned = result.reason === 'resignation' && result.winner !== side;
        return !resigned && since !== null && endedAt - since > GONE_MS;
      });
      ended.push({ room, result, endedAt, neverPlayed, hadGone });
    }
    return ended;
  }

  private async pair(
    transaction: Transaction,
    before: ArenaRecord,
    now: number,
  ): Promise<ArenaState> {
    const { id, settings, forecast, bot, endsAt } = before;
    const plan = planPairings(before, now);
    const pause = makePause();
    let arena = plan.leftOut ? withEntrant(before, plan.leftOut.id, { isLeftOut: true }) : before;
    let againAt =
      plan.pairings.length > PAIRINGS_A_COMMIT ? now : Math.min(plan.againAt, endsAt ?? Infinity);
    for (const pairing of plan.pairings.slice(0, PAIRINGS_A_COMMIT)) {
      try {
        const room = await this.rooms.add(transaction, ARENA_ITSELF, settings, (fresh) => ({
          ...seatPairing(fresh, pairing, bot),
          forecast,
          arena: id,
        }));
        arena = withMatch(arena, pairing, room);
      } catch (error) {
        if (!isRefusal(error, 'busy')) throw error;
        againAt = Math.min(againAt, now + RETRY_MS);
      }
      await pause();
    }
    return { arena, againAt };
  }

  private async save(
    transaction: Transaction,
    before: ArenaRecord,
    changed: ArenaRecord,
  ): Promise<ArenaRecord> {
    let arena = changed;
    while (arena.finished.length >= MATCHES_A_PAGE) {
      const { id, pages, finished } = arena;
      transaction.set(ARENA_PAGE, `${id}-${pages}`, { matches: finished.slice(0, MATCHES_A_PAGE) });
      arena = { ...arena, pages: pages + 1, finished: finished.slice(MATCHES_A_PAGE) };
    }
    if (before.code && !arena.code) await transaction.put(CODE, before.code, null);
    transaction.set(ARENA, arena.id, arena);
    return arena;
  }
}

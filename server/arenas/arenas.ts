import type { ArenaMatch } from '../../shared/protocol/arenas.ts';
import { isRefusal, Refusal } from '../../shared/text/refusal.ts';
import type { Heartbeat } from '../rooms/heartbeat.ts';
import { unfinishedRoomsOfArena } from '../rooms/kinds.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { withPause } from '../rooms/rules/pause.ts';
import { isFinished as isRoomFinished } from '../rooms/rules/record.ts';
import type { Context } from '../store/context.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import { makeTimeSlicer } from '../system/time-slices.ts';
import { ALLOWANCE, ARENA, ARENA_PAGE } from './kinds.ts';
import { allowanceAt, MATCHES_PER_ROOM, surchargeFor } from './rules/allowance.ts';
import { withoutDeadServers, withResult, withTime } from './rules/catch-up.ts';
import {
  type MatchReport,
  reportOn,
  reportOnLostRoom,
  seatPairing,
  withdrawnIds,
  withEntrantNames,
  withWithdrawals,
} from './rules/matches.ts';
import { planPairings, withMatch } from './rules/pairing.ts';
import {
  type Arena,
  isFinished,
  isPaused,
  MATCHES_PER_PAGE,
  withChanges,
  withEntrant,
} from './rules/record.ts';

/** This keeps a commit small, and a conflict cheap. */
const PAIRINGS_PER_COMMIT = 25;

/** How soon to pair again when the server has no room for another match. */
const RETRY_MS = 2000;

interface ArenaState {
  readonly arena: Arena;
  /** When the clock alone will next change it. */
  readonly againAt: number;
}

/** Gives the same arena if nothing changes. It is run again after a conflict. */
type Change = (arena: Arena, now: number, transaction: Transaction) => Arena | Promise<Arena>;

function involves({ blue, orange }: ArenaMatch, ids: readonly string[]): boolean {
  return ids.includes(blue) || ids.includes(orange);
}

/**
 * Applies the rules to stored arenas. Every write to an arena goes through here. An arena collects
 * its rooms' results, since a hundred rooms that end together would otherwise all try to write it.
 */
export class Arenas {
  constructor(
    private readonly context: Context,
    private readonly heartbeat: Heartbeat,
    private readonly rooms: Rooms,
  ) {}

  /** Counts the matches that have ended, makes a change, and pairs whoever is then free, in one commit. */
  update(id: string, change?: Change): Promise<ArenaState> {
    return this.context.records.update(`arena ${id}`, (transaction) =>
      this.updateIn(transaction, id, change),
    );
  }

  /** The same, as part of a larger transaction. */
  async updateIn(transaction: Transaction, id: string, change?: Change): Promise<ArenaState> {
    const { heartbeat } = this;
    const stored = await transaction.get(ARENA, id);
    if (!stored) throw new Refusal('unknown-room', { key: 'no-such-arena' });
    if (!isFinished(stored)) await heartbeat.current();
    const reports = await this.reportsOnEnded(stored);
    const now = this.context.clock.now();
    let arena = withTime(reports.reduce(withResult, stored), now);
    arena = withoutDeadServers(arena, (server) => heartbeat.isAlive(server));
    if (change) arena = withTime(await change(arena, now, transaction), now);
    await this.endMatchesOfWithdrawn(transaction, stored, arena);
    const surcharge = surchargeFor(reports);
    if (surcharge > 0) await this.spend(transaction, stored, surcharge, now);
    const state = await this.pair(transaction, arena, now);
    if (state.arena === stored) return state;
    return { ...state, arena: this.save(transaction, state.arena) };
  }

  /** The arena with all that is due done; or, while the store cannot be written, as it is stored. */
  async catchUp(id: string, change?: Change): Promise<Arena> {
    try {
      return (await this.update(id, change)).arena;
    } catch (error) {
      const stored = isRefusal(error, 'unavailable') && (await this.context.records.get(ARENA, id));
      if (stored) return stored;
      throw error;
    }
  }

  /** The finished matches in order, and then those under way. */
  async matchesOf({ id, pages, finished, playing }: Arena): Promise<ArenaMatch[]> {
    const ids = Array.from({ length: pages }, (_, page) => `${id}-${page}`);
    const earlier = await this.context.records.getEach(ARENA_PAGE, ids);
    return [...earlier.flatMap((page) => page?.matches ?? []), ...finished, ...playing];
  }

  /** Copies these entrants' names to their seats in all of the arena's rooms. It is harmless to repeat. */
  async copyNamesToRooms(arena: Arena, ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    const named = arena.entrants.filter(({ id, mergedInto }) => ids.includes(mergedInto ?? id));
    const seated = [...ids, ...named.map(({ id }) => id)];
    const yieldIfDue = makeTimeSlicer();
    for (const match of (await this.matchesOf(arena)).reverse()) {
      if (involves(match, seated))
        await this.rooms
          .update(match.room, (room) => withEntrantNames(room, arena, match))
          .catch(skipUnreadable);
      await yieldIfDue();
    }
  }

  /**
   * Stops or starts the clocks of the matches under way, each in a commit of its own, since one for
   * them all would conflict with every draft. It is harmless to repeat.
   */
  async copyPauseToRooms(arena: Arena): Promise<void> {
    const copyTo = async (id: string): Promise<void> => {
      const { pausedAt, result } = await this.rooms.read(id);
      if (result || (pausedAt !== null) === isPaused(arena)) return;
      await this.rooms.update(id, async (room, context, transaction) => {
        // The host may have pressed again meanwhile.
        const latest = await transaction.get(ARENA, arena.id);
        return withPause(room, latest !== null && isPaused(latest), context);
      });
    };
    const yieldIfDue = makeTimeSlicer();
    for (const { room } of arena.playing) {
      await copyTo(room).catch(skipUnreadable);
      await yieldIfDue();
    }
  }

  /** Counts matches against an arena's allowance. If that is used up, it gives the time of its renewal. */
  private async spend(
    transaction: Transaction,
    { network }: Arena,
    count: number,
    now: number,
  ): Promise<number | null> {
    if (network === null) return null;
    const { matches, renewsAt } = allowanceAt(await transaction.get(ALLOWANCE, network), now);
    if (matches >= MATCHES_PER_ROOM * this.context.limits['rooms-per-address']) return renewsAt;
    transaction.set(ALLOWANCE, network, { matches: matches + count, renewsAt });
    return null;
  }

  /** A room leaves the index only as it finishes, so no result is learnt before its frames end. */
  private async reportsOnEnded({ id, playing }: Arena): Promise<MatchReport[]> {
    if (playing.length === 0) return [];
    const { records, clock } = this.context;
    const { entries } = await records.page(unfinishedRoomsOfArena(id), { limit: 1000 });
    const unfinished = new Set(entries.map((entry) => entry.id));
    const reports: MatchReport[] = [];
    for (const { room } of playing.filter((match) => !unfinished.has(match.room))) {
      const state = await this.rooms.readWithPresence(room).catch(skipUnreadable);
      if (!state) reports.push(reportOnLostRoom(room, clock.now()));
      else if (isRoomFinished(state.room))
        reports.push(reportOn(state.room, state.presence, clock.now()));
    }
    return reports;
  }

  private async endMatchesOfWithdrawn(
    transaction: Transaction,
    before: Arena,
    after: Arena,
  ): Promise<void> {
    const earlier = withdrawnIds(before);
    const withdrawn = withdrawnIds(after).filter((id) => !earlier.includes(id));
    for (const match of after.playing.filter((each) => involves(each, withdrawn))) {
      const open = await this.rooms.open(transaction, match.room).catch(skipUnreadable);
      await open?.save(withWithdrawals(withEntrantNames(open.room, after, match), after, match));
    }
  }

  private async pair(transaction: Transaction, before: Arena, now: number): Promise<ArenaState> {
    const { id, settings, forecast, testRuns, bot, endsAt } = before;
    const plan = planPairings(before, now);
    const yieldIfDue = makeTimeSlicer();
    let arena = plan.leftOut ? withEntrant(before, plan.leftOut.id, { isLeftOut: true }) : before;
    const hasMore = plan.pairings.length > PAIRINGS_PER_COMMIT;
    let againAt = hasMore ? now : Math.min(plan.againAt, endsAt ?? Infinity);
    const pairings = plan.pairings.slice(0, PAIRINGS_PER_COMMIT);
    const heldUntil =
      pairings.length > 0 ? await this.spend(transaction, before, pairings.length, now) : null;
    arena = withChanges(arena, { heldUntil });
    if (heldUntil !== null) return { arena, againAt: Math.min(heldUntil, endsAt ?? Infinity) };
    for (const pairing of pairings) {
      try {
        // The allowance has been charged for the room, so no request's quota is.
        const room = await this.rooms.add(transaction, null, settings, (fresh) => ({
          ...seatPairing(fresh, pairing, bot),
          forecast,
          testRuns,
          arena: id,
        }));
        arena = withMatch(arena, pairing, room);
      } catch (error) {
        if (!isRefusal(error, 'busy')) throw error;
        againAt = Math.min(againAt, now + RETRY_MS);
      }
      await yieldIfDue();
    }
    return { arena, againAt };
  }

  private save(transaction: Transaction, changed: Arena): Arena {
    let arena = changed;
    while (arena.finished.length >= MATCHES_PER_PAGE) {
      const { id, pages, finished } = arena;
      const matches = finished.slice(0, MATCHES_PER_PAGE);
      transaction.set(ARENA_PAGE, `${id}-${pages}`, { matches });
      arena = { ...arena, pages: pages + 1, finished: finished.slice(MATCHES_PER_PAGE) };
    }
    transaction.set(ARENA, arena.id, arena);
    return arena;
  }
}

// The changes of an arena that need no command.
import { otherSide, type Side, SIDES } from '../../../shared/life/board.ts';
import type { Result } from '../../../shared/match/result.ts';
import { BOT_ID } from '../../../shared/protocol/arenas.ts';
import type { MatchReport } from './matches.ts';
import { planPairings } from './pairing.ts';
import {
  type Arena,
  entrantOf,
  hasMatchesRunning,
  idleEndTime,
  isFinished,
  MATCHES_PER_PAGE,
  MOST_MATCHES,
  withChanges,
  withEntrant,
} from './record.ts';

/** A match can end during a pause. It must be counted before an owner's limit of one day removes it. */
const PAUSE_CHECK_MS = 12 * 3600_000;

function tallyFor(
  { winner, reason }: Result,
  side: Side,
): Record<'wins' | 'draws' | 'losses', number> {
  return {
    wins: Number(winner === side),
    draws: Number(winner === null && reason !== 'aborted'),
    losses: Number(winner === otherSide(side)),
  };
}

/** Counts a match. Taking it out of `playing` is what keeps it from being counted again. */
export function withResult(arena: Arena, report: MatchReport): Arena {
  const { result, endedAt, neverPlayed, hadGone } = report;
  const match = arena.playing.find(({ room }) => room === report.room);
  if (!match) return arena;
  const wasAgainstSelf = entrantOf(arena, [match.blue]) === entrantOf(arena, [match.orange]);
  let next: Arena = {
    ...arena,
    playing: arena.playing.filter((each) => each !== match),
    finished: [...arena.finished, { ...match, result }],
  };
  for (const side of SIDES) {
    // Two entrants who were linked during their match have beaten nobody.
    const tally = wasAgainstSelf ? { wins: 0, draws: 0, losses: 0 } : tallyFor(result, side);
    const added = (before: typeof tally): typeof tally => ({
      wins: before.wins + tally.wins,
      draws: before.draws + tally.draws,
      losses: before.losses + tally.losses,
    });
    const { botRecord } = next;
    if (match[side] === BOT_ID && botRecord)
      next = { ...next, botRecord: { ...botRecord, ...added(botRecord) } };
    const entrant = entrantOf(next, [match[side]]);
    if (!entrant) continue;
    // As in a merge, only a loss passes to the entrant who now stands for the one who played.
    if (entrant.id !== match[side]) {
      next = withEntrant(next, entrant.id, { losses: entrant.losses + tally.losses });
      continue;
    }
    next = withEntrant(next, entrant.id, {
      ...added(entrant),
      room: null,
      freeSince: endedAt,
      margin: entrant.margin + result.score[side] - result.score[otherSide(side)],
      resting: entrant.resting || (neverPlayed[side] && !wasAgainstSelf),
      // For an entrant with no connection to the arena, the room is the only sign of being away.
      servers: entrant.servers ?? (hadGone[side] ? [] : null),
    });
  }
  return next;
}

function withServers(arena: Arena, serversOf: (id: string, before: string[]) => string[]): Arena {
  if (isFinished(arena)) return arena;
  return arena.entrants.reduce((next, entrant) => {
    const before = entrant.servers ?? [];
    const servers = serversOf(entrant.id, before);
    return servers.length === before.length ? next : withEntrant(next, entrant.id, { servers });
  }, arena);
}

/** Notes which players are connected to one server. */
export function withConnections(arena: Arena, server: string, here: ReadonlySet<string>): Arena {
  return withServers(arena, (id, before) => [
    ...before.filter((each) => each !== server),
    ...(here.has(id) ? [server] : []),
  ]);
}

export function withoutDeadServers(arena: Arena, isAlive: (server: string) => boolean): Arena {
  return withServers(arena, (_id, before) => before.filter(isAlive));
}

/** Ends the pairing when time is up, and the arena when its last match is over. */
export function withTime(arena: Arena, now: number): Arena {
  const { code, endsAt, playing, pages, finished } = arena;
  const isAbandoned = endsAt === null && now >= idleEndTime(arena);
  const isFull = pages * MATCHES_PER_PAGE + finished.length >= MOST_MATCHES;
  if (!arena.closing && now < (endsAt ?? Infinity) && !isAbandoned && !isFull) return arena;
  const ending =
    playing.length > 0 || code === null
      ? {}
      : { code: null, network: null, ended: { at: now, code } };
  return withChanges(arena, { closing: true, endsAt: null, msLeft: 0, ...ending });
}

/** When it next needs a server though nobody watches; null if it never will. */
export function arenaDueTime(arena: Arena): number | null {
  if (isFinished(arena)) return null;
  const { playing, pauseCheckedAt, endsAt, heldUntil } = arena;
  if (hasMatchesRunning(arena)) return 0;
  if (playing.length > 0) return pauseCheckedAt + PAUSE_CHECK_MS;
  if (endsAt === null) return idleEndTime(arena);
  const isAnyoneWaiting = planPairings(arena, 0).pairings.length > 0;
  return isAnyoneWaiting ? Math.min(heldUntil ?? 0, endsAt) : endsAt;
}

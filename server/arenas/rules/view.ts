// What clients may see of an arena's record. Each function names the fields that it lets through.
import {
  type ArenaMatch,
  type ArenaPlayer,
  type ArenaView,
  BOT_ID,
} from '../../../shared/protocol/arenas.ts';
import { makeCsv } from '../../../shared/text/csv.ts';
import {
  type Arena,
  type Entrant,
  entrantOf,
  isAway,
  isFinished,
  isTakingPart,
  pointsOf,
} from './record.ts';

/** How many players a short view lists. */
const LEADERS = 10;

/** A memo, as each watcher needs the same standings. */
const standingsMemo = new WeakMap<Arena, readonly ArenaPlayer[]>();

function compare(a: Entrant, b: Entrant): number {
  return pointsOf(b) - pointsOf(a) || b.wins - a.wins || b.margin - a.margin;
}

function statusOf(entrant: Entrant): ArenaPlayer['status'] {
  if (entrant.room) return 'playing';
  if (isAway(entrant)) return 'away';
  return entrant.resting ? 'resting' : 'ready';
}

function standingsOf(arena: Arena): readonly ArenaPlayer[] {
  const earlier = standingsMemo.get(arena);
  if (earlier) return earlier;
  const sorted = arena.entrants.filter(isTakingPart).sort(compare);
  let rank = 0;
  const standings = sorted.map((entrant, at): ArenaPlayer => {
    const { id, name, wins, draws, losses, margin, resting, room, program } = entrant;
    if (at === 0 || compare(sorted[at - 1], entrant) !== 0) rank = at + 1;
    return {
      id,
      name,
      points: pointsOf(entrant),
      rank,
      wins,
      draws,
      losses,
      margin,
      status: statusOf(entrant),
      resting,
      room,
      program,
    };
  });
  standingsMemo.set(arena, standings);
  return standings;
}

function botOf({ botRecord }: Arena): ArenaPlayer[] {
  if (!botRecord) return [];
  const standing = { id: BOT_ID, ...botRecord, points: pointsOf(botRecord), rank: null, margin: 0 };
  return [{ ...standing, status: 'ready', resting: false, room: null, program: true }];
}

/** With `matches` it lists every player; without, only the leaders. */
export function arenaViewFor(
  arena: Arena,
  playerIds: readonly string[],
  matches: readonly ArenaMatch[] | null,
): ArenaView {
  const standings = standingsOf(arena);
  const own = entrantOf(arena, playerIds);
  return {
    id: arena.id,
    code: arena.code,
    name: arena.name,
    seconds: arena.seconds,
    settings: arena.settings,
    forecast: arena.forecast,
    testRuns: arena.testRuns,
    endsAt: arena.endsAt,
    msLeft: arena.msLeft,
    closing: arena.closing,
    heldUntil: arena.heldUntil,
    open: arena.open,
    generatedNames: arena.generatedNames,
    bot: arena.bot,
    phase: isFinished(arena) ? 'finished' : arena.started ? 'running' : 'waiting',
    count: standings.length,
    players: matches ? [...standings, ...botOf(arena)] : standings.slice(0, LEADERS),
    matches: matches ?? [],
    you: standings.find((player) => player.id === own?.id) ?? null,
    isHost: playerIds.includes(arena.host),
    mayRename: own !== undefined && !own.isFixed && !arena.generatedNames && !isFinished(arena),
    wasRemoved: own?.removed ?? false,
  };
}

export function resultsCsv(arena: Arena): string {
  const rows = standingsOf(arena).map(({ name, rank, points, wins, draws, losses, margin }) => [
    name,
    rank ?? '',
    points,
    wins + draws + losses,
    wins,
    draws,
    losses,
    margin,
  ]);
  return makeCsv(['name', 'rank', 'points', 'matches', 'wins', 'draws', 'losses', 'margin'], rows);
}

// The changes of an arena that need no command.
import { type BySide, otherSide, SIDES } from '../../shared/life/board.ts';
import type { Result } from '../../shared/match/result.ts';
import { BOT_ID } from '../../shared/protocol/arenas.ts';
import {
  arenaDueTime,
  type ArenaRecord,
  entrantOf,
  isActive,
  isAway,
  MATCHES_A_PAGE,
  MOST_MATCHES,
  withChanges,
  withEntrant,
} from './record.ts';

/** What became of a room. */
export interface EndedMatch {
  readonly room: string;
  readonly result: Result;
  readonly endedAt: number;
  /** Whether a side let its first clock run out with nothing placed. */
  readonly neverPlayed: BySide<boolean>;
  /** Whether it had left the room before the end. */
  readonly hadGone: BySide<boolean>;
}

/** Counts a match. Taking it out of `playing` is what keeps it from being counted again. */
export function withResult(arena: ArenaRecord, ended: EndedMatch): ArenaRecord {
  const { result, endedAt, neverPlayed, hadGone } = ended;
  const match = arena.playing.find(({ room }) => room === ended.room);
  if (!match) return arena;
  let next: ArenaRecord = {
    ...arena,
    playing: arena.playing.filter((each) => each !== match),
    finished: [...arena.finished, { ...match, result }],
  };
  for (const side of SIDES) {
    const column = result.winner === null ? 'draws' : result.winner === side ? 'wins' : 'losses';
    const count = Number(result.reason !== 'aborted');
    const { botRecord } = next;
    if (match[side] === BOT_ID && botRecord)
      next = { ...next, botRecord: { ...botRecord, [column]: botRecord[column] + count } };
    const entrant = next.entrants.find(({ id }) => id === match[side]);
    if (!entrant) continue;
    next = withEntrant(next, entrant.id, {
      room: null,
      freeSince: endedAt,
      [column]: entrant[column] + count,
      margin: entrant.margin + result.score[side] - result.score[otherSide(side)],
      resting: entrant.resting || neverPlayed[side],
      // Of one who has no connection to the arena, the room is the only sign.
      servers: entrant.servers ?? (hadGone[side] ? [] : null),
    });
  }
  return next;
}

/** A request shows that one who was taken for gone is back, though they have no connection. */
export function withVisit(arena: ArenaRecord, holders: readonly string[]): ArenaRecord {
  const entrant = entrantOf(arena, holders);
  return entrant && isAway(entrant) && arena.code
    ? withEntrant(arena, entrant.id, { servers: null })
    : arena;
}

/** Notes who is connected to one server, and forgets the servers that have died. */
export function withPresence(
  arena: ArenaRecord,
  server: string,
  connected: ReadonlySet<string>,
  isAlive: (server: string) => boolean,
): ArenaRecord {
  if (arena.code === null) return arena;
  return arena.entrants.reduce((next, { id, servers }) => {
    const isHere = connected.has(id);
    const wanted = (servers ?? []).filter((each) => (each === server ? isHere : isAlive(each)));
    if (isHere && !wanted.includes(server)) wanted.push(server);
    return wanted.join() === (servers ?? []).join()
      ? next
      : withEntrant(next, id, { servers: wanted });
  }, arena);
}

/** Ends the pairing when time is up, and the arena when its last match is over. */
export function withTime(arena: ArenaRecord, now: number): ArenaRecord {
  const { endsAt, playing, pages, finished } = arena;
  const isForgotten = !isActive(arena) && now >= (arenaDueTime(arena) ?? Infinity);
  const isFull = pages * MATCHES_A_PAGE + finished.length >= MOST_MATCHES;
  if (!arena.closing && now < (endsAt ?? Infinity) && !isForgotten && !isFull) return arena;
  const code = playing.length > 0 ? arena.code : null;
  return withChanges(arena, { closing: true, endsAt: null, msLeft: 0, code });
}

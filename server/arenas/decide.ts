import { type ArenaCommand, MOST_ENTRANTS } from '../../shared/protocol/arenas.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { withNames } from './names.ts';
import { type ArenaRecord, entrantOf, newEntrant, withChanges, withEntrant } from './record.ts';

export interface Sender {
  readonly tokenHash: string;
  /** The player's id and then its aliases; none for a token with no player. */
  readonly holders: readonly string[];
  /** What to call them, if they join and give no name. */
  readonly name: string;
}

type HostCommand = Exclude<ArenaCommand, { type: 'join' | 'rest' }>;

/** The record after a command whose name, if any, has been let through. The same object if nothing changes. */
export function decide(
  arena: ArenaRecord,
  sender: Sender,
  command: ArenaCommand,
  now: number,
): ArenaRecord {
  let next;
  if (command.type === 'join') next = join(arena, sender, command, now);
  else if (command.type === 'rest') next = rest(arena, sender);
  else if (sender.holders.includes(arena.host)) next = obeyHost(arena, command, now);
  else throw new Refusal('not-host', 'Only the arena’s host can do that.');
  return next === arena ? arena : withNames({ ...next, touchedAt: now });
}

function requireUnfinished({ code }: ArenaRecord): void {
  if (code === null) throw new Refusal('not-now', 'This arena is over.');
}

/** It also brings back one who was sitting out. */
function join(
  arena: ArenaRecord,
  sender: Sender,
  command: Extract<ArenaCommand, { type: 'join' }>,
  now: number,
): ArenaRecord {
  const known = entrantOf(arena, sender.holders);
  if (known?.removed) throw new Refusal('not-seated', 'The host has removed you from this arena.');
  requireUnfinished(arena);
  if (known) {
    return withEntrant(arena, known.id, {
      resting: false,
      freeSince: known.resting ? now : known.freeSince,
      chosen: known.isFixed ? known.chosen : (command.name ?? known.chosen),
      program: known.program || command.program === true,
    });
  }
  const { entrants, open, closing } = arena;
  if (closing) throw new Refusal('not-now', 'Time is up, so nobody more can join.');
  if (!open) throw new Refusal('not-now', 'The host has closed the door.');
  const isFull = entrants.filter(({ removed }) => !removed).length >= MOST_ENTRANTS;
  if (isFull || entrants.length >= 2 * MOST_ENTRANTS)
    throw new Refusal('room-full', `An arena takes at most ${MOST_ENTRANTS} players.`);
  const entrant = {
    ...newEntrant(sender.holders[0], sender.tokenHash, now),
    chosen: command.name || sender.name,
    program: command.program ?? false,
  };
  return { ...arena, entrants: [...entrants, entrant] };
}

function rest(arena: ArenaRecord, { holders }: Sender): ArenaRecord {
  const entrant = entrantOf(arena, holders);
  if (!entrant) throw new Refusal('not-seated', 'You have not joined this arena.');
  return arena.code === null
    ? arena
    : withEntrant(arena, entrant.id, { resting: true, isLeftOut: false });
}

function obeyHost(arena: ArenaRecord, command: HostCommand, now: number): ArenaRecord {
  const { started, endsAt, msLeft, closing } = arena;
  // A rude name must be mendable even in the results.
  if (command.type === 'rename' || command.type === 'remove') {
    const entrant = entrantOf(arena, [command.player]);
    if (!entrant) throw new Refusal('unknown-player', 'No such player has joined this arena.');
    if (command.type === 'remove')
      return withEntrant(arena, entrant.id, { removed: true, chosen: '' });
    return withEntrant(arena, entrant.id, { chosen: command.name ?? '', isFixed: true });
  }
  if (command.type === 'end') return withChanges(arena, { closing: true, endsAt: null, msLeft: 0 });
  if (command.type === 'set') {
    const { open = arena.open, generatedNames = arena.generatedNames, bot = arena.bot } = command;
    return withChanges(arena, { open, generatedNames, bot });
  }
  if (command.type === 'start' && started) return arena;
  requireUnfinished(arena);

  if (command.type === 'extend') {
    const more = (command.to - arena.seconds) * 1000;
    if (more <= 0) return arena;
    const longer = { ...arena, seconds: command.to, closing: false };
    if (closing) return { ...longer, endsAt: now + more };
    return endsAt === null
      ? { ...longer, msLeft: msLeft + more }
      : { ...longer, endsAt: endsAt + more };
  }
  if (closing) throw new Refusal('not-now', 'Time is up.');
  if (command.type === 'start') return { ...arena, started: true, endsAt: now + msLeft };
  if (!started) throw new Refusal('not-now', 'The arena has not started.');
  if (command.type === 'pause')
    return endsAt === null ? arena : { ...arena, endsAt: null, msLeft: endsAt - now };
  return endsAt === null ? { ...arena, endsAt: now + msLeft } : arena;
}

// What each command does to an arena.
import type { ArenaCommand } from '../../../shared/protocol/arenas.ts';
import { Refusal } from '../../../shared/text/refusal.ts';
import { cleanName } from '../../players/rules/identity.ts';
import { idsOf, type PlayerRecord } from '../../players/rules/record.ts';
import type { NameFilter } from '../../players/rules/rude-names.ts';
import { join, withEntrantsMerged, withNames, withVisit } from './entrants.ts';
import { type Arena, entrantOf, isFinished, withChanges, withEntrant } from './record.ts';

type HostCommand = Exclude<ArenaCommand, { type: 'join' | 'rest' }>;

/**
 * The arena after a command: the same object if nothing changes. It throws a Refusal. `player` is
 * null for a token that has none, which can do nothing here.
 */
export function applyCommand(
  stored: Arena,
  player: PlayerRecord | null,
  tokenHash: string,
  command: ArenaCommand,
  now: number,
  isRude: NameFilter,
): Arena {
  const playerIds = player ? idsOf(player) : [];
  // Release 0.2 did not merge entrants when their players were linked.
  const arena = withVisit(withEntrantsMerged(stored, playerIds), playerIds);
  let next;
  if (command.type === 'join' && player)
    next = join(arena, player, tokenHash, command, now, isRude);
  else if (command.type === 'join' || command.type === 'rest') next = rest(arena, playerIds);
  else if (playerIds.includes(arena.host)) next = applyHostCommand(arena, command, now);
  else throw new Refusal('not-host', { key: 'host-only' });
  return next === arena ? arena : withNames({ ...next, touchedAt: now });
}

function rest(arena: Arena, playerIds: readonly string[]): Arena {
  const entrant = entrantOf(arena, playerIds);
  if (!entrant) throw new Refusal('not-seated', { key: 'not-joined' });
  if (isFinished(arena)) return arena;
  return withEntrant(arena, entrant.id, { resting: true, isLeftOut: false });
}

function applyHostCommand(arena: Arena, command: HostCommand, now: number): Arena {
  const { started, endsAt, msLeft, closing } = arena;
  // These work in a finished arena too, so that a rude name can be taken out of the results.
  if (command.type === 'rename' || command.type === 'remove') {
    const entrant = entrantOf(arena, [command.player]);
    if (!entrant) throw new Refusal('unknown-player', { key: 'no-such-entrant' });
    if (command.type === 'remove')
      return withEntrant(arena, entrant.id, { removed: true, chosen: '' });
    return withEntrant(arena, entrant.id, { chosen: cleanName(command.name ?? ''), isFixed: true });
  }
  if (command.type === 'end') return withChanges(arena, { closing: true, endsAt: null, msLeft: 0 });
  if (command.type === 'set') {
    const { open = arena.open, generatedNames = arena.generatedNames, bot = arena.bot } = command;
    return withChanges(arena, { open, generatedNames, bot });
  }
  if (command.type === 'start' && started) return arena;
  if (isFinished(arena)) throw new Refusal('not-now', { key: 'arena-over' });

  if (command.type === 'extend') {
    const more = (command.to - arena.seconds) * 1000;
    if (more <= 0) return arena;
    const longer = { ...arena, seconds: command.to, closing: false };
    if (closing) return { ...longer, endsAt: now + more };
    return endsAt === null
      ? { ...longer, msLeft: msLeft + more }
      : { ...longer, endsAt: endsAt + more };
  }
  if (closing) throw new Refusal('not-now', { key: 'time-up' });
  if (command.type === 'start') return { ...arena, started: true, endsAt: now + msLeft };
  if (!started) throw new Refusal('not-now', { key: 'arena-not-started' });
  if (command.type === 'pause')
    return endsAt === null
      ? arena
      : { ...arena, endsAt: null, msLeft: endsAt - now, pauseCheckedAt: 0 };
  return endsAt === null ? { ...arena, endsAt: now + msLeft } : arena;
}

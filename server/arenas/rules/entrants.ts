// Who is in an arena, and under what name. Until it finishes, one player is one entrant.
import { normalisedName, unusedName } from '../../../shared/match/names.ts';
import { FORMER_NAME, nameFromId, REMOVED_NAME } from '../../../shared/players/names.ts';
import { type ArenaCommand, MOST_ENTRANTS } from '../../../shared/protocol/arenas.ts';
import { Refusal } from '../../../shared/text/refusal.ts';
import { cleanName, nameRefusal } from '../../players/rules/identity.ts';
import { idsOf, type PlayerRecord } from '../../players/rules/record.ts';
import type { NameFilter } from '../../players/rules/rude-names.ts';
import {
  type Arena,
  type Entrant,
  entrantOf,
  isAway,
  isFinished,
  isTakingPart,
  matchesPlayed,
  newEntrant,
  withChanges,
  withEntrant,
} from './record.ts';

export type JoinCommand = Extract<ArenaCommand, { type: 'join' }>;

/** Works out the name that each entrant shows. Of names that look alike, each later one gets a number, and keeps it. */
export function withNames(arena: Arena): Arena {
  const wantedBy = ({ id, chosen, isFixed }: Entrant): string =>
    (isFixed || !arena.generatedNames) && normalisedName(chosen) ? chosen : nameFromId(id);
  const taken = new Map<string, Entrant>();
  for (const entrant of arena.entrants.filter(isTakingPart)) {
    const { name } = entrant;
    const isUnchanged = [name, name.replace(/ \(\d+\)$/, '')].includes(wantedBy(entrant));
    if (isUnchanged && !taken.has(normalisedName(name))) taken.set(normalisedName(name), entrant);
  }
  const nameOf = (entrant: Entrant): string => {
    if (!isTakingPart(entrant)) return REMOVED_NAME;
    if (taken.get(normalisedName(entrant.name)) === entrant) return entrant.name;
    const name = unusedName(wantedBy(entrant), taken);
    taken.set(normalisedName(name), entrant);
    return name;
  };
  const entrants = arena.entrants.map((entrant) => withChanges(entrant, { name: nameOf(entrant) }));
  return entrants.every((entrant, at) => entrant === arena.entrants[at])
    ? arena
    : { ...arena, entrants };
}

/** The name to store for someone who joins; undefined if they typed none, or the arena would not show it. */
function nameToStore(
  arena: Arena,
  player: PlayerRecord,
  command: JoinCommand,
  isRude: NameFilter,
): string | undefined {
  if (player.isNameFixed) return player.name;
  if (command.name === undefined || arena.generatedNames) return undefined;
  const name = cleanName(command.name);
  const refusal = name && nameRefusal(player, name, { isRude, isProgram: command.program });
  if (refusal) throw refusal;
  return name;
}

/** For someone who has joined already, it ends a rest and may change their name. */
export function join(
  arena: Arena,
  player: PlayerRecord,
  tokenHash: string,
  command: JoinCommand,
  now: number,
  isRude: NameFilter,
): Arena {
  const name = nameToStore(arena, player, command, isRude);
  const known = entrantOf(arena, idsOf(player));
  if (known?.removed) throw new Refusal('not-seated', { key: 'removed-from-arena' });
  if (isFinished(arena)) throw new Refusal('not-now', { key: 'arena-over' });
  if (known) {
    return withEntrant(arena, known.id, {
      resting: known.resting && command.resting === true,
      freeSince: known.resting ? now : known.freeSince,
      chosen: known.isFixed ? known.chosen : (name ?? known.chosen),
      program: known.program || command.program === true,
    });
  }
  const { entrants, open, closing } = arena;
  if (closing) throw new Refusal('not-now', { key: 'too-late-to-join' });
  if (!open) throw new Refusal('not-now', { key: 'door-closed' });
  // Those who were removed take up no place, but they do take up the record.
  if (entrants.filter(isTakingPart).length >= MOST_ENTRANTS || entrants.length >= 2 * MOST_ENTRANTS)
    throw new Refusal('room-full', { key: 'arena-full', max: MOST_ENTRANTS });
  const entrant = {
    ...newEntrant(player.id, tokenHash, now),
    chosen: name || player.name,
    program: command.program ?? false,
  };
  return { ...arena, entrants: [...entrants, entrant] };
}

/**
 * Makes one entrant of all that have any of a player's ids. The one with the most matches stays, or
 * of equals one who is playing. It takes on the others' losses, removal and fixed name, but not
 * their points, which could otherwise be earned on several devices at once.
 */
export function withEntrantsMerged(arena: Arena, playerIds: readonly string[]): Arena {
  const own = arena.entrants.filter(({ id }) => playerIds.includes(id));
  const separate = own.filter(({ mergedInto }) => mergedInto === null);
  if (separate.length < 2 || isFinished(arena)) return arena;
  const [kept] = separate.toSorted(
    (a, b) => matchesPlayed(b) - matchesPlayed(a) || Number(!a.room) - Number(!b.room),
  );
  const removed = separate.some((each) => each.removed);
  const { chosen, isFixed } = [kept, ...separate].find((each) => each.isFixed) ?? kept;
  const merged = withEntrant(arena, kept.id, {
    removed,
    chosen: removed ? '' : chosen,
    isFixed,
    losses: separate.reduce((sum, { losses }) => sum + losses, 0),
  });
  const dropped = { mergedInto: kept.id, chosen: '', room: null };
  const others = own.filter((each) => each !== kept);
  return withNames(others.reduce((next, { id }) => withEntrant(next, id, dropped), merged));
}

/** Any request shows that a player who was taken for away is back, though they have no connection. */
export function withVisit(arena: Arena, playerIds: readonly string[]): Arena {
  const entrant = entrantOf(arena, playerIds);
  return entrant && isAway(entrant) && !isFinished(arena)
    ? withEntrant(arena, entrant.id, { servers: null })
    : arena;
}

function withOwnEntrants(
  arena: Arena,
  playerIds: readonly string[],
  changes: Partial<Entrant>,
): Arena {
  return withNames(playerIds.reduce((next, id) => withEntrant(next, id, changes), arena));
}

export function withFixedEntrantName(
  arena: Arena,
  playerIds: readonly string[],
  name: string,
): Arena {
  return withOwnEntrants(arena, playerIds, { chosen: name, isFixed: true });
}

/** A deleted player's results stay, so that the standings still add up. */
export function withEntrantDeleted(arena: Arena, playerIds: readonly string[]): Arena {
  const changes = { chosen: FORMER_NAME, isFixed: true, resting: true, tokenHash: '' };
  return withOwnEntrants(arena, playerIds, changes);
}

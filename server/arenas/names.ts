import { lookOf } from '../../shared/match/names.ts';
import { nameFromId } from '../../shared/players/names.ts';
import { REMOVED_NAME } from '../../shared/protocol/arenas.ts';
import { type ArenaRecord, type Entrant, withChanges } from './record.ts';

/** Works out what each player is shown as. Of names that look alike, each later one gets a number, and keeps it. */
export function withNames(arena: ArenaRecord): ArenaRecord {
  const wantedBy = ({ id, chosen, isFixed }: Entrant): string =>
    (isFixed || !arena.generatedNames) && lookOf(chosen) ? chosen : nameFromId(id);
  const owners = new Map<string, Entrant>();
  for (const entrant of arena.entrants) {
    const { name, removed } = entrant;
    const stands = [name, name.replace(/ \(\d+\)$/, '')].includes(wantedBy(entrant));
    if (stands && !removed && !owners.has(lookOf(name))) owners.set(lookOf(name), entrant);
  }
  const nameOf = (entrant: Entrant): string => {
    if (entrant.removed) return REMOVED_NAME;
    if (owners.get(lookOf(entrant.name)) === entrant) return entrant.name;
    let name = wantedBy(entrant);
    for (let count = 2; owners.has(lookOf(name)); count++) name = `${wantedBy(entrant)} (${count})`;
    owners.set(lookOf(name), entrant);
    return name;
  };
  const entrants = arena.entrants.map((entrant) => withChanges(entrant, { name: nameOf(entrant) }));
  return entrants.every((entrant, at) => entrant === arena.entrants[at])
    ? arena
    : { ...arena, entrants };
}

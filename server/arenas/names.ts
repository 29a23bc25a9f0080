import { lookOf } from '../../shared/match/names.ts';
import { nameFromId } from '../../shared/players/names.ts';
import { REMOVED_NAME } from '../../shared/protocol/arenas.ts';
import { type ArenaRecord, type Entrant, withChanges } from './record.ts';

/** Works out what each player is shown as. Of names that look alike, each later one gets a number. */
export function withNames(arena: ArenaRecord): ArenaRecord {
  const taken = new Set<string>();
  const nameOf = ({ id, chosen, isFixed, removed }: Entrant): string => {
    if (removed) return REMOVED_NAME;
    const allowed = isFixed || !arena.generatedNames;
    const wanted = allowed && lookOf(chosen) ? chosen : nameFromId(id);
    let name = wanted;
    for (let count = 2; taken.has(lookOf(name)); count++) name = `${wanted} (${count})`;
    taken.add(lookOf(name));
    return name;
  };
  const entrants = arena.entrants.map((entrant) => withChanges(entrant, { name: nameOf(entrant) }));
  return entrants.every((entrant, at) => entrant === arena.entrants[at])
    ? arena
    : { ...arena, entrants };
}

import type { Opponent } from '../../shared/protocol/challenges.ts';
import { readPlayer } from '../players/players.ts';
import { idsOf, type PlayerRecord, takesChallengesFrom } from '../players/rules/record.ts';
import { ROOMS_OF } from '../rooms/kinds.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Dependencies } from './dependencies.ts';
import { readSummaries } from './history.ts';

const MOST_OPPONENTS = 4;

/** The people of a player's last matches, but for those whose challenges the player refuses. */
export async function readOpponents(
  { context, visits }: Dependencies,
  player: PlayerRecord,
): Promise<Opponent[]> {
  const { summaries } = await readSummaries(context, idsOf(player).map(ROOMS_OF.playedPeople));
  const ids = new Set(summaries.flatMap(({ playerIds }) => Object.values(playerIds)));
  const opponents = new Map<string, Opponent>();
  for (const id of ids) {
    const other = id ? await readPlayer(context.records, id).catch(skipUnreadable) : null;
    if (
      !other ||
      other.id === player.id ||
      idsOf(other).some((each) => player.refused.includes(each))
    )
      continue;
    const isHere = takesChallengesFrom(other, player) && (await visits.isHere(other.id));
    opponents.set(other.id, { id: other.id, name: other.name, isHere });
    if (opponents.size === MOST_OPPONENTS) break;
  }
  return [...opponents.values()];
}

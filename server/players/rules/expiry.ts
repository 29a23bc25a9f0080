// When parts of a player's record are of no more use. Infinity means never.
import { KEPT_DAYS } from '../../../shared/protocol/site.ts';
import { DAY_MS } from '../../../shared/protocol/views.ts';
import type { PlayerRecord } from './record.ts';

export function linkRemovalTime({ link }: PlayerRecord): number {
  return link ? link.madeAt + KEPT_DAYS.linkCode * DAY_MS : Infinity;
}

/**
 * When a player who has never finished a match goes. One stays who has made a recovery key, was
 * merged with another, or has a name that the owner fixed.
 */
export function unusedRemovalTime(player: PlayerRecord): number {
  const { touchedAt, record, aliases, isNameFixed } = player;
  const recovery = player.recovery ?? player.nextRecovery;
  const isWanted =
    record.wins + record.losses + record.draws > 0 || recovery || aliases.length > 0 || isNameFixed;
  return isWanted || touchedAt === null ? Infinity : touchedAt + KEPT_DAYS.unusedPlayer * DAY_MS;
}

// What clients may see of a player's record. Each function names the fields that it lets through.
import type { Devices, PlayerSummary, Profile } from '../../../shared/protocol/players.ts';
import { shownRating } from './glicko.ts';
import type { PlayerRecord } from './record.ts';

export function summaryOf({ id, name, rating }: PlayerRecord, now: number): PlayerSummary {
  return { id, name, rating: { ...shownRating(rating, now), matches: rating.matches } };
}

export function profileOf(player: PlayerRecord, now: number): Profile {
  const { record, levelBeaten, ratings } = player;
  return { ...summaryOf(player, now), record, levelBeaten, ratings };
}

/** Only the player may see this. `ownTokenHash` is that of the device that asks. */
export function devicesOf({ devices, recovery }: PlayerRecord, ownTokenHash: string): Devices {
  return {
    devices: devices.map(({ id, label, addedAt, tokenHash }) => ({
      id,
      label: label || 'An unknown device',
      addedAt,
      current: tokenHash === ownTokenHash,
    })),
    recoveryKeyAt: recovery?.madeAt ?? null,
  };
}

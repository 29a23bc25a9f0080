// The only ways out for anything in a player's record. Each names the fields that it lets through.
import type { Devices, PlayerSummary, Profile } from '../../shared/protocol/players.ts';
import { shownRating } from './rating.ts';
import type { PlayerRecord } from './record.ts';

export function summaryOf({ id, name, rating }: PlayerRecord, now: number): PlayerSummary {
  return { id, name, rating: { ...shownRating(rating, now), matches: rating.matches } };
}

export function profileOf(player: PlayerRecord, now: number): Profile {
  const { record, levelBeaten, ratings } = player;
  return { ...summaryOf(player, now), record, levelBeaten, ratings };
}

/** For the player alone. */
export function devicesOf({ devices, recovery }: PlayerRecord, asker: string): Devices {
  return {
    devices: devices.map(({ id, label, addedAt, tokenHash }) => ({
      id,
      label: label || 'An unknown device',
      addedAt,
      current: tokenHash === asker,
    })),
    recoveryKeyAt: recovery?.madeAt ?? null,
  };
}

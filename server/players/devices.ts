import Bowser from 'bowser';
import { LINK_MS } from '../../shared/protocol/players.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { plainText } from '../../shared/text/words.ts';
import { holdersOf, type PlayerRecord } from './record.ts';

export const MOST_DEVICES = 20;

/** A page of history reads an index for each. */
const MOST_ALIASES = 40;

export interface NewDevice {
  readonly id: string;
  readonly tokenHash: string;
  readonly userAgent: string;
}

/** Such as "Firefox on Android"; empty if the device has not been heard from. */
function labelOf(userAgent: string): string {
  if (!userAgent) return '';
  const { browser, os } = Bowser.parse(userAgent.slice(0, 300));
  const label = [browser.name, os.name].filter(Boolean).join(' on ');
  return plainText(label).slice(0, 40) || 'A program or an unknown browser';
}

export function withDevice(
  player: PlayerRecord,
  { id, tokenHash, userAgent }: NewDevice,
  now: number,
): PlayerRecord {
  const device = { id, tokenHash, label: labelOf(userAgent), addedAt: now };
  return { ...player, devices: [...player.devices, device] };
}

/** A token of release 0.1 may become a player while it is away, and is labelled when it comes. */
export function withLabel(
  player: PlayerRecord,
  { tokenHash, userAgent }: Omit<NewDevice, 'id'>,
): PlayerRecord {
  const device = player.devices.find((each) => each.tokenHash === tokenHash);
  if (device?.label !== '' || !userAgent) return player;
  const labelled = { ...device, label: labelOf(userAgent) };
  return { ...player, devices: player.devices.map((each) => (each === device ? labelled : each)) };
}

/** Whoever had the device may have seen the latest code, so that is spent too. */
export function withoutDevice(player: PlayerRecord, tokenHash: string): PlayerRecord {
  return {
    ...player,
    devices: player.devices.filter((device) => device.tokenHash !== tokenHash),
    link: player.link && { ...player.link, used: true },
  };
}

export function unknownCode(): Refusal {
  return new Refusal(
    'unknown-code',
    `That code is wrong or used up. A code works once, for ${LINK_MS / 60_000} minutes; a recovery key works until a new one is made.`,
  );
}

/** Spends a code, or checks a recovery key. */
export function withKeyUsed(player: PlayerRecord, hash: string, now: number): PlayerRecord {
  const { link, recovery, devices } = player;
  if (recovery?.hash === hash) return player;
  if (link?.hash !== hash || link.used || now >= link.madeAt + LINK_MS) throw unknownCode();
  if (devices.length >= MOST_DEVICES)
    throw new Refusal('not-now', `A player has at most ${MOST_DEVICES} devices. Remove one first.`);
  return { ...player, link: { ...link, used: true } };
}

/** Takes in another player's seats and record; and their rating, where there was none. */
export function merged(player: PlayerRecord, other: PlayerRecord): PlayerRecord {
  const aliases = [...player.aliases, ...holdersOf(other)];
  if (aliases.length > MOST_ALIASES) {
    throw new Refusal(
      'not-now',
      'That player has taken in as many others as it can, so nothing was changed. Use a browser with no matches of its own.',
    );
  }
  const { rating, ratings } = player.rating.matches > 0 ? player : other;
  const sum = (column: keyof PlayerRecord['record']): number =>
    player.record[column] + other.record[column];
  return {
    ...player,
    aliases,
    arenas: [...new Set([...player.arenas, ...other.arenas])],
    rating,
    ratings,
    record: { wins: sum('wins'), losses: sum('losses'), draws: sum('draws') },
    levelBeaten: Math.max(player.levelBeaten, other.levelBeaten),
  };
}

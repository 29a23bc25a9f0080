// The one policy for who a player is: their name, their devices, merging two players, and what a
// result does to them. When two players are merged, every loss of both counts, a name that the owner
// has fixed stays fixed, and the rating does not rise above the higher of the two.
import Bowser from 'bowser';
import { botName, LEVELS, levelNumber } from '../../../shared/bots/bot.ts';
import { normalisedName } from '../../../shared/match/names.ts';
import { FORMER_NAME, REMOVED_NAME } from '../../../shared/players/names.ts';
import { LINK_MS } from '../../../shared/protocol/players.ts';
import { Refusal } from '../../../shared/text/refusal.ts';
import { plainText } from '../../../shared/text/words.ts';
import { afterResults, type RatedResult } from './glicko.ts';
import { FIRST_RATING, idsOf, type PlayerRecord } from './record.ts';
import type { NameFilter } from './rude-names.ts';

const MOST_DEVICES = 20;

/** A page of history reads one index for each alias, so their number is bounded. */
const MOST_ALIASES = 40;

/** Past this many points in a rating's graph, every other one of the older half is dropped. */
const MOST_POINTS = 120;

/** Who sends a command, or looks at a room or an arena. */
export interface Identity {
  readonly tokenHash: string;
  /** The player's id and then its aliases. It is empty for a token that has no player yet. */
  readonly playerIds: readonly string[];
}

// Names

/** What the game itself calls bots, and people who are gone. */
const RESERVED_NAMES = new Set(
  [
    FORMER_NAME,
    REMOVED_NAME,
    ...LEVELS.flatMap((level) => [botName(level), `Level ${levelNumber(level)}`]),
  ].map(normalisedName),
);

export function cleanName(typed: string): string {
  return plainText(typed).trim();
}

interface NameUse {
  readonly isRude: NameFilter;
  /** Friends in a private room may call themselves something rude. */
  readonly isPrivate?: boolean;
  /** A program may call itself a bot. */
  readonly isProgram?: boolean;
}

/** Why a player may not go by a cleaned name; null if they may. */
export function nameRefusal(
  player: Pick<PlayerRecord, 'name' | 'isNameFixed'>,
  name: string,
  { isRude, isPrivate, isProgram }: NameUse,
): Refusal | null {
  if (player.isNameFixed)
    return name === player.name ? null : new Refusal('not-now', { key: 'name-fixed' });
  if (name === '') return new Refusal('invalid', { key: 'name-empty' });
  // Marks have nothing to sit on by themselves, and U+2800 is Braille's blank.
  if (/^[\p{M}\u2800]*$/u.test(normalisedName(name)))
    return new Refusal('invalid', { key: 'name-invisible' });
  if (!isProgram && RESERVED_NAMES.has(normalisedName(name)))
    return new Refusal('invalid', { key: 'name-reserved' });
  return !isPrivate && isRude(name) ? new Refusal('invalid', { key: 'name-rude' }) : null;
}

/** The player under a name that they typed, if anyone may see it; otherwise the same player. */
export function withTypedName(
  player: PlayerRecord,
  typed: string,
  isRude: NameFilter,
): PlayerRecord {
  const name = cleanName(typed);
  return name === player.name || nameRefusal(player, name, { isRude })
    ? player
    : { ...player, name };
}

/**
 * What a seat is called. Sitting down never fails for a name, since release 0.1 refused none: one
 * that may not be used gives way to the player's, and `refusal` says why. An empty one is allowed,
 * and shows as the seat's colour.
 */
export function seatName(
  player: PlayerRecord,
  typed: string | undefined,
  use: NameUse,
): { name: string | undefined; refusal: Refusal | null } {
  const name = typed && cleanName(typed);
  const refusal = name ? nameRefusal(player, name, use) : null;
  return { name: refusal || player.isNameFixed ? player.name : name, refusal };
}

/** The owner's choice is never filtered. */
export function withFixedName(player: PlayerRecord, name: string): PlayerRecord {
  return { ...player, name, isNameFixed: true };
}

// Results

export interface Outcome {
  /** 1 for a win, 0.5 for a draw and 0 for a loss. */
  readonly score: number;
  /** The opponent's level from 1 to 8, or 0 for a person. */
  readonly level: number;
}

/** Adds any match, rated or not, to the player's tally. */
export function withOutcome(player: PlayerRecord, { score, level }: Outcome): PlayerRecord {
  const column = score === 1 ? 'wins' : score === 0 ? 'losses' : 'draws';
  return {
    ...player,
    record: { ...player.record, [column]: player.record[column] + 1 },
    levelBeaten: Math.max(player.levelBeaten, score === 1 ? level : 0),
  };
}

/** Which id took a seat, and when. */
export interface Seating {
  readonly player: string | null;
  readonly seatedAt: number;
}

/** Whether the rating that the player has now is the one that they put at risk in taking the seat. */
export function risksOwnRating(player: PlayerRecord, seat: Seating): boolean {
  return seat.player === player.id && seat.seatedAt >= player.ratingAdoptedAt;
}

/**
 * Rates a match. One that was begun on another rating, and brought here by a merge, can lower this
 * one but never raise it. Otherwise one could play as many new players, and link only the winners.
 */
export function withRatedResult(
  player: PlayerRecord,
  result: RatedResult,
  seat: Seating,
  now: number,
): PlayerRecord {
  const rated = withRatedResults(player, [result], now);
  return risksOwnRating(player, seat) || rated.rating.value < player.rating.value ? rated : player;
}

function withRatedResults(
  player: PlayerRecord,
  results: readonly RatedResult[],
  now: number,
): PlayerRecord {
  if (results.length === 0) return player;
  const rating = results.reduce((before, each) => afterResults(before, [each], now), player.rating);
  const all = player.ratings;
  const kept =
    all.length < MOST_POINTS ? all : all.filter((_, at) => at % 2 === 0 || at >= MOST_POINTS / 2);
  return {
    ...player,
    rating,
    ratings: [...kept, [now, Math.round(rating.value)]],
    ratedLosses: ratedLossesOf(player) + results.filter(({ score }) => score === 0).length,
  };
}

/** For a player of release 0.2, each fall of the rating counts as a loss. */
function ratedLossesOf({ ratedLosses, ratings }: PlayerRecord): number {
  const values = [FIRST_RATING.value, ...ratings.map(([, value]) => value)];
  return ratedLosses ?? ratings.filter(([, value], at) => value < values[at]).length;
}

// Merging

/** Of two ratings, the one with more matches behind it stands; and of equals, the lower. */
function hasSurerRating({ rating }: PlayerRecord, { rating: other }: PlayerRecord): boolean {
  return (rating.matches - other.matches || other.value - rating.value) > 0;
}

/**
 * `player` takes in `other`'s seats, arenas and tally. The rating comes out the same whichever of
 * them is which: the surer one stands, and each rated loss of the other is then counted against it,
 * as a loss to an equal.
 */
function merged(player: PlayerRecord, other: PlayerRecord, now: number): PlayerRecord {
  const aliases = [...player.aliases, ...idsOf(other)];
  if (aliases.length > MOST_ALIASES) throw new Refusal('not-now', { key: 'too-many-merges' });
  const adoptsRating = hasSurerRating(other, player);
  const [surer, lesser] = adoptsRating ? [other, player] : [player, other];
  const loss = { opponent: surer.rating, score: 0 };
  const losses = Array.from({ length: ratedLossesOf(lesser) }, () => loss);
  const { rating, ratings, ratedLosses } = withRatedResults(surer, losses, now);
  const { name, isNameFixed } = other.isNameFixed && !player.isNameFixed ? other : player;
  const sum = (column: keyof PlayerRecord['record']): number =>
    player.record[column] + other.record[column];
  return {
    ...player,
    name,
    isNameFixed,
    aliases,
    arenas: [...new Set([...player.arenas, ...other.arenas])],
    refusesAll: player.refusesAll || other.refusesAll,
    refused: [...new Set([...player.refused, ...other.refused])],
    rating,
    ratings,
    ratedLosses,
    // The 1 puts it after a seat that was taken in this very millisecond.
    ratingAdoptedAt: adoptsRating ? now + 1 : player.ratingAdoptedAt,
    record: { wins: sum('wins'), losses: sum('losses'), draws: sum('draws') },
    levelBeaten: Math.max(player.levelBeaten, other.levelBeaten),
  };
}

// Devices

export interface NewDevice {
  readonly id: string;
  readonly tokenHash: string;
  readonly userAgent: string;
}

/** Such as "Firefox on Android". It is empty for a device that has not been heard from. */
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

/** A token of release 0.1 may become a player while it is away. Its device is labelled when it comes back. */
export function withDeviceLabel(
  player: PlayerRecord,
  { tokenHash, userAgent }: Omit<NewDevice, 'id'>,
): PlayerRecord {
  const device = player.devices.find((each) => each.tokenHash === tokenHash);
  if (device?.label !== '' || !userAgent) return player;
  const labelled = { ...device, label: labelOf(userAgent) };
  return { ...player, devices: player.devices.map((each) => (each === device ? labelled : each)) };
}

/** Whoever had the device may have seen the latest link code, so that is spent too. */
export function withoutDevice(player: PlayerRecord, tokenHash: string): PlayerRecord {
  return {
    ...player,
    devices: player.devices.filter((device) => device.tokenHash !== tokenHash),
    link: player.link && { ...player.link, used: true },
  };
}

export function wrongLinkCode(): Refusal {
  return new Refusal('unknown-code', { key: 'wrong-link-code', minutes: LINK_MS / 60_000 });
}

/** Spends a link code, or checks a recovery key. */
function withKeyUsed(player: PlayerRecord, keyHash: string, now: number): PlayerRecord {
  const { link, recovery, nextRecovery, devices } = player;
  if (recovery?.hash === keyHash || nextRecovery?.hash === keyHash) return player;
  if (link?.hash !== keyHash || link.used || now >= link.madeAt + LINK_MS) throw wrongLinkCode();
  if (devices.length >= MOST_DEVICES)
    throw new Refusal('not-now', { key: 'too-many-devices', max: MOST_DEVICES });
  return { ...player, link: { ...link, used: true } };
}

interface Linking {
  /** The player that the device has joined. */
  readonly player: PlayerRecord;
  /** The device's former player, if other devices keep it. Null if it was merged in, or there was none. */
  readonly leftBehind: PlayerRecord | null;
  /** The hash of the token that was removed to make room, if one was. */
  readonly evicted: string | null;
}

/** Moves a device from its `former` player, if it had one, to the `target` whose key it has shown. */
export function linkDevice(
  target: PlayerRecord,
  former: PlayerRecord | null,
  device: NewDevice,
  keyHash: string,
  now: number,
): Linking {
  let player = withKeyUsed(target, keyHash, now);
  const leftBehind =
    former && former.devices.length > 1 ? withoutDevice(former, device.tokenHash) : null;
  if (former && !leftBehind) player = merged(player, former, now);
  // A recovery key must work however many devices were lost, so the oldest makes room.
  const evicted = player.devices.length >= MOST_DEVICES ? player.devices[0].tokenHash : null;
  if (evicted) player = withoutDevice(player, evicted);
  return { player: withDevice(player, device, now), leftBehind, evicted };
}

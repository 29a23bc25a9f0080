// This browser's player, and the feed that keeps it up to date.
import { batch, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import * as z from 'zod/mini';
import {
  type HeldSeat,
  type FeedArena,
  type Profile,
  watchPlayerFeed,
} from '../../shared/protocol/players.ts';
import { request, type RequestOptions } from '../../shared/protocol/requests.ts';
import { isRefusal } from '../../shared/text/refusal.ts';
import { ROOT } from '../browser/root.ts';
import { storedValue } from '../browser/storage.ts';
import { deviceToken, hasToken, nickname, replaceToken } from './identity.ts';

/** Null if this browser has no player, and undefined until the server has answered. */
export const player = signal<Profile | null | undefined>(hasToken() ? undefined : null);

/** Null while the feed is not connected. */
export const ownSeats = signal<readonly HeldSeat[] | null>(null);

/** The matches that ended while the player was away. */
export const endedSeats = signal<readonly HeldSeat[]>([]);

/** The challenges that the player has yet to answer. */
export const challenges = signal<readonly HeldSeat[]>([]);

export const ownArenas = signal<readonly FeedArena[]>([]);

/** Set when this device is removed from its player, until the banner that says so is dismissed. */
export const wasRemoved = signal(false);

/** Set when this browser stops being its player's, until what it keeps of theirs has been cleared. */
export const wasForgotten = signal(false);

/** Set while this device is signing itself out, which needs no banner. */
let isSigningOut = false;

/** The server's time minus this device's. */
let clockOffset = 0;

/**
 * Writing this fires a `storage` event, which tells the browser's other tabs that there is a
 * player.
 */
const knownId = storedValue('player', z.string());
addEventListener('storage', () => {
  const id = knownId.read();
  if (id && player.peek() === null) void refreshPlayer();
});

export function serverTime(): number {
  return Date.now() + clockOffset;
}

export function setPlayer(profile: Profile | null): void {
  if (profile) nickname.write(profile.name);
  player.value = profile;
  knownId.write(profile?.id ?? '');
}

/** Resets the token and the name, as if this browser had never played. */
function forgetPlayer(token: string): void {
  if (replaceToken(token)) {
    nickname.write('');
    wasForgotten.value = true;
  }
  setPlayer(null);
}

/**
 * Forgets the player if `error` says that the token was signed out. Pass it every failed request.
 */
export function handleSignOut(error: unknown, token: string): void {
  if (!isRefusal(error, 'signed-out')) return;
  if (!isSigningOut && player.peek() !== null) wasRemoved.value = true;
  forgetPlayer(token);
}

/**
 * An API request with this device's token. The response is from our own server, so it is not
 * validated.
 */
export function requestAsPlayer<T>(path: string, options: RequestOptions = {}): Promise<T> {
  const token = deviceToken();
  return request(ROOT, path, z.custom<T>(), { ...options, token }).catch((error: unknown) => {
    handleSignOut(error, token);
    throw error;
  });
}

/**
 * Fetches the player, which also renews the token's cookie. If that fails, the feed brings the
 * player later.
 */
export function refreshPlayer(): Promise<void> {
  return requestAsPlayer<Profile>('me').then(setPlayer, (error: unknown) => {
    if (isRefusal(error, 'unknown-player')) player.value ??= null;
    else if (!isRefusal(error, 'signed-out')) player.value ??= undefined;
  });
}

/** Sends DELETE to `path`, which removes the player or this device, and then forgets the player. */
export async function signOut(path: string): Promise<void> {
  const token = deviceToken();
  isSigningOut = true;
  try {
    await requestAsPlayer(path, { method: 'DELETE' });
    forgetPlayer(token);
  } finally {
    isSigningOut = false;
  }
}

/** Takes a room off the player's list: it gives up a seat, declines a challenge, or marks a result as seen. */
export async function dismissSeat(id: string): Promise<void> {
  await requestAsPlayer(`me/seats/${id}`, { method: 'DELETE' });
  const others = (seats: readonly HeldSeat[]): HeldSeat[] => seats.filter((seat) => seat.id !== id);
  batch(() => {
    challenges.value = others(challenges.value);
    endedSeats.value = others(endedSeats.value);
    ownSeats.value &&= others(ownSeats.value);
  });
}

export function isChallengeToAnswer({ challenge, side }: HeldSeat): boolean {
  return challenge?.state === 'open' && side === 'orange';
}

/** Subscribes to the player's feed: all of it, only its challenges, or with null nothing. */
export function usePlayerFeed(wanted: 'all' | 'challenges' | null): void {
  const active = player.value === null ? null : wanted;
  useEffect(() => {
    if (!active) return;
    const token = deviceToken();
    const challengesOnly = active === 'challenges';
    const stop = watchPlayerFeed(
      ROOT,
      { token, challengesOnly },
      (news, now) =>
        batch(() => {
          clockOffset = now - Date.now();
          setPlayer(news.player);
          challenges.value = news.seats.filter(isChallengeToAnswer);
          if (challengesOnly) return;
          ownSeats.value = news.seats;
          endedSeats.value = news.ended;
          ownArenas.value = news.arenas;
        }),
      (refusal) => handleSignOut(refusal, token),
    );
    return () => {
      stop();
      if (challengesOnly) return;
      ownSeats.value = null;
      endedSeats.value = [];
      ownArenas.value = [];
    };
  }, [active]);
}

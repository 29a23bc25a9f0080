// This browser's player, as the server last told of it.
import { batch, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import * as z from 'zod/mini';
import {
  type HeldSeat,
  type OwnArena,
  type Profile,
  watchOwnNews,
} from '../../shared/protocol/players.ts';
import { request, type RequestOptions } from '../../shared/protocol/requests.ts';
import { isRefusal } from '../../shared/text/refusal.ts';
import { ROOT } from '../browser/root.ts';
import { storedValue } from '../browser/storage.ts';
import { deviceToken, hasToken, nickname, replaceToken } from './identity.ts';

/** Null if there is none yet, and undefined until that is known. */
export const player = signal<Profile | null | undefined>(hasToken() ? undefined : null);

/** Null while they are not being followed. */
export const ownSeats = signal<readonly HeldSeat[] | null>(null);

export const ownArenas = signal<readonly OwnArena[]>([]);

/** Set once this device has been removed from its player, until that has been read. */
export const wasRemoved = signal(false);

/** Set while this device removes itself, which needs no telling. */
let isSigningOut = false;

/** The server's time less this device's. */
let clockOffset = 0;

/** Writing it tells this browser's other tabs. */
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

/** Starts afresh, as a browser that has never played. */
function forgetPlayer(token: string): void {
  if (replaceToken(token)) nickname.write('');
  setPlayer(null);
}

/** To be told of each refusal that a token meets. */
export function handleSignOut(error: unknown, token: string): void {
  if (!isRefusal(error, 'signed-out')) return;
  if (!isSigningOut && player.peek() !== null) wasRemoved.value = true;
  forgetPlayer(token);
}

/** A request in this device's name. The answer is our own server's, so its shape is not checked. */
export function requestAsPlayer<T>(path: string, options: RequestOptions = {}): Promise<T> {
  const token = deviceToken();
  return request(ROOT, path, z.custom<T>(), { ...options, token }).catch((error: unknown) => {
    handleSignOut(error, token);
    throw error;
  });
}

/** It also renews the cookie in which the server keeps the token. After a failure, the news will tell. */
export function refreshPlayer(): Promise<void> {
  return requestAsPlayer<Profile>('me').then(setPlayer, (error: unknown) => {
    if (isRefusal(error, 'unknown-player')) player.value ??= null;
    else if (!isRefusal(error, 'signed-out')) player.value ??= undefined;
  });
}

/** Deletes the player or this device, by its route. */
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

/** Keeps the player and the seats current, while `wanted`. */
export function usePlayerFeed(wanted: boolean): void {
  const active = wanted && player.value !== null;
  useEffect(() => {
    if (!active) return;
    const token = deviceToken();
    const stop = watchOwnNews(
      ROOT,
      token,
      (news, now) =>
        batch(() => {
          clockOffset = now - Date.now();
          setPlayer(news.player);
          ownSeats.value = news.seats;
          ownArenas.value = news.arenas;
        }),
      (refusal) => handleSignOut(refusal, token),
    );
    return () => {
      stop();
      ownSeats.value = null;
      ownArenas.value = [];
    };
  }, [active]);
}

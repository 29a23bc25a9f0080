import * as z from 'zod/mini';
import { friendlyName } from '../../shared/players/names.ts';
import { makeToken } from '../../shared/protocol/token.ts';
import {
  COOKIE,
  HISTORY_STATE,
  LOCAL,
  SESSION,
  storedIn,
  storedValue,
} from '../browser/storage.ts';

/** The player's name as the server last gave it. A name that is only typed is never stored. */
export const nickname = storedValue('nickname', z.string());

const SUGGESTED_NAME = friendlyName(Math.random);

/** The player's name, or a generated one for a browser that has no player yet. */
export function ownName(): string {
  return nickname.read()?.trim() || SUGGESTED_NAME;
}

/** How long the device's token lasts, and so its seats. With 'page', a reload loses them. */
type Lifetime = 'permanent' | 'tab' | 'page';

/** Most durable first. The token is written to the first store that accepts it. */
const TOKEN_STORES = (
  [
    [LOCAL, 'permanent'],
    [COOKIE, 'permanent'],
    [SESSION, 'tab'],
    [HISTORY_STATE, 'tab'],
  ] as const
).map(([backend, lifetime]) => ({ stored: storedIn(backend, 'token', z.string()), lifetime }));

let latest: string | undefined;

function storeToken(): { token: string; lifetime: Lifetime } {
  const token =
    TOKEN_STORES.map(({ stored }) => stored.read()).find(Boolean) ?? latest ?? makeToken();
  latest = token;
  return {
    token,
    lifetime: TOKEN_STORES.find(({ stored }) => stored.write(token))?.lifetime ?? 'page',
  };
}

/** One token for the whole browser, so that a reload or a second tab finds the same seat. */
export function deviceToken(): string {
  return storeToken().token;
}

export function hasToken(): boolean {
  return TOKEN_STORES.some(({ stored }) => stored.read());
}

/**
 * Replaces the token `old` with a new one. Returns false if another tab has replaced it already.
 */
export function replaceToken(old: string): boolean {
  if (deviceToken() !== old) return false;
  latest = makeToken();
  for (const { stored } of TOKEN_STORES) if (stored.read()) stored.write(latest);
  return true;
}

/** How long the token will last. To find out, it stores the token, making one if need be. */
export function tokenLifetime(): Lifetime {
  return storeToken().lifetime;
}

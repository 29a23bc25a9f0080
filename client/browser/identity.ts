import * as z from 'zod/mini';
import { friendlyName } from '../../shared/players/names.ts';
import { makeToken } from '../../shared/protocol/token.ts';
import { COOKIE, HISTORY_ENTRY, LOCAL, SESSION, slotIn, storageSlot } from './storage.ts';

export const nickname = storageSlot('nickname', z.string());

const SUGGESTED_NAME = friendlyName(Math.random);

/** The name to sit down under. The server makes it the player's. */
export function ownName(): string {
  return nickname.read()?.trim() || SUGGESTED_NAME;
}

/** What a seat lasts as long as. One that lasts as long as the page is lost by a reload. */
type Lifetime = 'browser' | 'tab' | 'page';

/** Best first. A later one is written only if those before it refuse. */
const TOKEN_SLOTS = (
  [
    [LOCAL, 'browser'],
    [COOKIE, 'browser'],
    [SESSION, 'tab'],
    [HISTORY_ENTRY, 'tab'],
  ] as const
).map(([place, lifetime]) => ({ slot: slotIn(place, 'token', z.string()), lifetime }));

let latest: string | undefined;

function keepToken(): { token: string; lifetime: Lifetime } {
  const token = TOKEN_SLOTS.map(({ slot }) => slot.read()).find(Boolean) ?? latest ?? makeToken();
  latest = token;
  return { token, lifetime: TOKEN_SLOTS.find(({ slot }) => slot.write(token))?.lifetime ?? 'page' };
}

/** One token for the whole browser, so that a reload or a second tab finds the same seat. */
export function seatToken(): string {
  return keepToken().token;
}

export function hasToken(): boolean {
  return TOKEN_SLOTS.some(({ slot }) => slot.read());
}

/** Tells whether it did. Another tab may have been quicker. */
export function replaceToken(old: string): boolean {
  if (seatToken() !== old) return false;
  latest = makeToken();
  for (const { slot } of TOKEN_SLOTS) if (slot.read()) slot.write(latest);
  return true;
}

export function seatLifetime(): Lifetime {
  return keepToken().lifetime;
}

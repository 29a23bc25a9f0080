import * as z from 'zod/mini';
import { trimLink } from '../text/links.ts';
import { Refusal } from '../text/refusal.ts';
import { plainText } from '../text/words.ts';

/** Where a room, an arena or a contest is: its server, and its id there. */
export interface RoomAddress {
  /** The home page's URL, ending in a slash. It holds any prefix that a proxy adds. */
  readonly root: string;
  readonly id: string;
}

export function makeRoomUrl({ root, id }: RoomAddress): string {
  return `${root}r/${id}`;
}

export function makeArenaUrl({ root, id }: RoomAddress): string {
  return `${root}a/${id}`;
}

export function makeContestUrl({ root, id }: RoomAddress): string {
  return `${root}c/${id}`;
}

function addressIn(text: string, letter: 'r' | 'a' | 'c'): RoomAddress | null {
  const pattern = new RegExp(
    String.raw`^(https?://[^?#\s]+/)${letter}/([\w-]+)/?(?:[?#].*)?$`,
    'i',
  );
  const match = pattern.exec(trimLink(text.trim()));
  return match && z.safeParse(z.url(), match[1]).success ? { root: match[1], id: match[2] } : null;
}

/** Null for anything but an arena's link. */
export function arenaAddressIn(text: string): RoomAddress | null {
  return addressIn(text, 'a');
}

export function contestAddressIn(text: string): RoomAddress | null {
  return addressIn(text, 'c');
}

export function parseRoomUrl(text: string): RoomAddress {
  const address = addressIn(text, 'r');
  if (address) return address;
  throw new Refusal('invalid', { key: 'not-a-room-link', text: plainText(text) });
}

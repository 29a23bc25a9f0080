// The little that a first visit needs to know of matches that are played with no server.
import * as z from 'zod/mini';
import { storedValue } from '../browser/storage.ts';

export const STORAGE_NAME = 'offline-matches';

/** A match that is played with no server has a room's address, with an id that no server gives. */
export const OFFLINE_PREFIX = 'offline-';

export function isOfflineMatch(id: string): boolean {
  return id.startsWith(OFFLINE_PREFIX);
}

export function hasOfflineMatches(): boolean {
  return Boolean(storedValue(STORAGE_NAME, z.array(z.unknown())).read()?.length);
}

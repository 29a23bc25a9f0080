import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { storedValue } from '../browser/storage.ts';

const stored = storedValue('arena', z.nullable(z.string()));

/** The id of the unfinished arena that this browser last played in. Every page stays connected to it. */
export const joinedArena = signal(stored.read() ?? null);

export function noteArena(id: string, isPlayingInIt: boolean): void {
  if (!isPlayingInIt && joinedArena.peek() !== id) return;
  joinedArena.value = isPlayingInIt ? id : null;
  stored.write(joinedArena.value);
}

import * as z from 'zod/mini';
import { parseReplay, type Replay } from '../../shared/match/replay.ts';
import { HISTORY_ENTRY, slotIn } from './storage.ts';

const opened = slotIn(HISTORY_ENTRY, 'replay', z.string());

/** Keeps a replay file with the tab's present page, so that it survives Back and a reload. */
export function keepReplay(replay: Replay): void {
  opened.write(JSON.stringify(replay));
}

/** Throws if none is kept. */
export function keptReplay(): Replay {
  const text = opened.read();
  if (text === undefined) throw new Error('No replay file is open.');
  return parseReplay(text);
}

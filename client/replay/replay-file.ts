import * as z from 'zod/mini';
import { parseReplay, type Replay } from '../../shared/match/replay.ts';
import { HISTORY_STATE, storedIn } from '../browser/storage.ts';
import { MessageError } from '../ui/text.ts';
import { replayText } from './sentences.ts';

const opened = storedIn(HISTORY_STATE, 'replay', z.string());

/** Stores a replay in the tab's current history entry, so that it survives Back and a reload. */
export function saveReplayFile(replay: Replay): void {
  opened.write(JSON.stringify(replay));
}

const fromBots = storedIn(HISTORY_STATE, 'from-bots', z.boolean());

/** The same, for a game from the lab or a contest, to which the screen then offers the way back. */
export function saveBotsReplay(replay: Replay): void {
  saveReplayFile(replay);
  fromBots.write(true);
}

export function isBotsReplay(): boolean {
  return fromBots.read() === true;
}

/** Throws if no replay is stored. */
export function loadReplayFile(): Replay {
  const text = opened.read();
  if (text === undefined) throw new MessageError(replayText, { key: 'no-replay-open' });
  return parseReplay(text);
}

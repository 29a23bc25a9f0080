import { existsSync } from 'node:fs';
import { textOf } from '../shared/formats/bytes.ts';
import { distinctNames } from '../shared/match/names.ts';
import { parseReplay, positionsOf, type Replay } from '../shared/match/replay.ts';
import { describeResult } from '../shared/match/result-messages.ts';
import { parseRoomUrl } from '../shared/protocol/address.ts';
import { fetchReplay } from '../shared/protocol/requests.ts';
import { print, readBytes, withFileName } from './files.ts';
import { linkFrom } from './links.ts';
import { boardJson, boardText, resultJson } from './narration.ts';

export interface ReplayOptions {
  readonly json?: boolean;
}

/** Loads a replay from a room's link or from a file. */
export async function loadReplay(source: string): Promise<Replay> {
  const isLink =
    /^https?:\/\//i.test(source) || (/\/r\/\w+\/?$/.test(source) && !existsSync(source));
  if (isLink) return fetchReplay(parseRoomUrl(await linkFrom(source)));
  return withFileName(source, async () => parseReplay(await textOf(await readBytes(source))));
}

export async function replay(source: string, { json }: ReplayOptions): Promise<void> {
  const match = await loadReplay(source);
  const { settings, players, result } = match;
  for (const position of positionsOf(match))
    await print(`${json ? boardJson(position) : boardText(settings, position)}\n`);
  const verdict = `${describeResult(result, settings, distinctNames(players))} The stored result is right.`;
  console.log(json ? resultJson(result) : verdict);
}

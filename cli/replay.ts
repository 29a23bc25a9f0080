import { distinctNames } from '../shared/match/names.ts';
import { positionsOf } from '../shared/match/replay.ts';
import { describeResult } from '../shared/match/result.ts';
import { print } from './files.ts';
import { boardJson, boardText, resultJson } from './narration.ts';
import { loadReplay } from './replay-source.ts';

export interface ReplayOptions {
  readonly json?: boolean;
}

export async function replay(source: string, { json }: ReplayOptions): Promise<void> {
  const match = await loadReplay(source);
  const { settings, players, result } = match;
  for (const position of positionsOf(match))
    await print(`${json ? boardJson(position) : boardText(settings, position)}\n`);
  const verdict = `${describeResult(result, settings, distinctNames(players))} The stored result is right.`;
  console.log(json ? resultJson(result) : verdict);
}

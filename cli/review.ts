import { reviewOf, type RoundReview, turningPoint } from '../shared/analysis/review.ts';
import { SIDES } from '../shared/life/board.ts';
import { distinctNames } from '../shared/match/names.ts';
import type { Replay } from '../shared/match/replay.ts';
import { describeResult } from '../shared/match/result.ts';
import { pluralise, percent, plainText } from '../shared/text/words.ts';
import { print, withFileName } from './files.ts';
import { loadReplay } from './replay.ts';

export interface ReviewOptions {
  readonly json?: boolean;
}

function reviewText({ settings, players, result }: Replay, rounds: RoundReview[]): string {
  const turning = turningPoint(rounds, result.winner);
  const names = distinctNames(players);
  const lines = rounds.flatMap((round, at) => [
    `Round ${at + 1}${turning === at + 1 ? ', the turning point' : ''}. After it, blue's chance is ${percent(round.chance)}.`,
    ...SIDES.map((side) => {
      const { verdict, loss, better } = round[side];
      const advice = `, and gave away ${pluralise(loss, 'point')}. Better: ${better.join(' ')}`;
      return `  ${`${side}:`.padEnd(7)} ${verdict}${loss > 0 ? advice : '.'}`;
    }),
  ]);
  const title = `${names.blue} as blue, against ${names.orange}. ${describeResult(result, settings, names)}`;
  return [plainText(title), ...(lines.length > 0 ? lines : ['No round was played.'])].join('\n');
}

export async function review(sources: string[], { json }: ReviewOptions): Promise<void> {
  for (const [at, source] of sources.entries()) {
    const replay = await loadReplay(source);
    const rounds = await withFileName(source, () => [...reviewOf(replay)]);
    const heading = sources.length > 1 ? `${at > 0 ? '\n' : ''}${plainText(source)}\n` : '';
    const turning = turningPoint(rounds, replay.result.winner);
    await print(
      `${json ? JSON.stringify({ rounds, turningPoint: turning }) : heading + reviewText(replay, rounds)}\n`,
    );
  }
}

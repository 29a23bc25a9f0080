import { Piscina } from 'piscina';
import { workerFile } from '../server/system/package-files.ts';
import type { Judgement } from '../shared/analysis/judge.ts';
import { computerMove, reviewOf, type RoundReview } from '../shared/analysis/review.ts';
import { type AnalysisMessage, REVIEW_SENTENCES } from '../shared/analysis/sentences.ts';
import { luckIn, summaryOf, turningPoint, verdictOn } from '../shared/analysis/summary.ts';
import { bySide, type Cell, SIDES } from '../shared/life/board.ts';
import { distinctNames } from '../shared/match/names.ts';
import { makeTurn, type Turn } from '../shared/match/placement.ts';
import { type Replay, roundBoundaries } from '../shared/match/replay.ts';
import { sentenceIn } from '../shared/text/message.ts';
import { signed } from '../shared/text/quantities.ts';
import { plainText } from '../shared/text/words.ts';
import { print, withFileName } from './files.ts';
import { loadReplay } from './replay.ts';

export interface ReviewOptions {
  readonly json?: boolean;
}

function text(...messages: AnalysisMessage[]): string {
  return messages.map((message) => sentenceIn(REVIEW_SENTENCES, message)).join(' ');
}

function summaryText({ players, result }: Replay, rounds: RoundReview[]): string {
  return text(...summaryOf(rounds, result, distinctNames(players), null));
}

function moveLines(side: string, judgement: Judgement): string[] {
  const { stamp, gain } = judgement;
  const verdict = `  ${`${side}:`.padEnd(7)} ${text(...verdictOn(judgement))}`;
  if (!stamp || stamp.gain <= gain) return [verdict];
  const [its, played] = [stamp.gain, gain].map((squares) => signed(Math.round(squares)));
  const advice = `${stamp.name} at ${stamp.cells.join(' ')} gains ${its} squares, against ${played}.`;
  return [verdict, `          ${advice}`];
}

function reviewText(replay: Replay): string {
  const rounds = [...reviewOf(replay)];
  const turning = turningPoint(rounds, replay.result);
  const names = distinctNames(replay.players);
  const lines = rounds.flatMap((round, at) => [
    `Round ${at + 1}${turning === at + 1 ? ', the turning point' : ''}. After it, blue's lead is ${signed(round.lead)}.`,
    ...SIDES.flatMap((side) => moveLines(side, round[side])),
    `  ${text(luckIn(round))}`,
  ]);
  const title = `${names.blue} as blue, against ${names.orange}. ${summaryText(replay, rounds)}`;
  return [title, ...(lines.length > 0 ? lines : ['No round was played.'])].join('\n');
}

function moveJson(turn: Turn, played: readonly Cell[], judgement: Judgement): object {
  const { verdict, rank, reason, gain, stamp } = judgement;
  const computer = computerMove(turn);
  const best = stamp && stamp.gain > computer.gain ? stamp : computer;
  const loss = Math.max(0, Math.round(best.gain - gain));
  const better = loss > 0 ? best.cells : played;
  return { verdict, loss, better, rank, stamp: stamp?.cells ?? [], reason: text(reason) };
}

async function reviewJson(replay: Replay): Promise<string> {
  const { settings, result } = replay;
  const boundaries = roundBoundaries(replay);
  // The chances take as long as all the rest, so another thread works them out meanwhile.
  const thread = new Piscina<Replay, number[]>({
    ...workerFile('dist/cli/chance-worker.js'),
    minThreads: 1,
    maxThreads: 1,
  });
  const pendingChances = thread.run(replay);
  const rounds = [...reviewOf(replay)];
  const moves = rounds.map((round, at) =>
    bySide((side) =>
      moveJson(
        makeTurn(settings, boundaries[at], side),
        replay.rounds[at].placements[side],
        round[side],
      ),
    ),
  );
  const chances = await pendingChances;
  await thread.destroy();
  return JSON.stringify({
    rounds: rounds.map(({ luck }, at) => ({ chance: chances[at], ...moves[at], luck })),
    turningPoint: turningPoint(rounds, result),
    summary: summaryText(replay, rounds),
  });
}

export async function review(sources: string[], { json }: ReviewOptions): Promise<void> {
  for (const [at, source] of sources.entries()) {
    const replay = await loadReplay(source);
    const report = await withFileName(source, () => (json ? reviewJson : reviewText)(replay));
    const isHeaded = sources.length > 1 && !json;
    await print(`${isHeaded ? `${at > 0 ? '\n' : ''}${plainText(source)}\n` : ''}${report}\n`);
  }
}

import { chanceOf } from '../shared/analysis/chance.ts';
import type { Judgement } from '../shared/analysis/judge.ts';
import { computerMove, reviewOf, type RoundReview } from '../shared/analysis/review.ts';
import { type AnalysisMessage, REVIEW_SENTENCES } from '../shared/analysis/sentences.ts';
import { luckIn, summaryOf, turningPoint, verdictOn } from '../shared/analysis/summary.ts';
import { bySide, type Cell, SIDES } from '../shared/life/board.ts';
import { distinctNames } from '../shared/match/names.ts';
import { makeTurn, type Turn } from '../shared/match/placement.ts';
import { type Replay, roundBoundaries } from '../shared/match/replay.ts';
import { sentenceIn } from '../shared/text/message.ts';
import { plainText, signed } from '../shared/text/words.ts';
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

function reviewText(replay: Replay, rounds: RoundReview[]): string {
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

function reviewJson(replay: Replay, rounds: RoundReview[]): string {
  const { settings, result } = replay;
  const boundaries = roundBoundaries(replay);
  return JSON.stringify({
    rounds: rounds.map((round, at) => ({
      chance: chanceOf(settings, boundaries[at + 1]),
      ...bySide((side) =>
        moveJson(
          makeTurn(settings, boundaries[at], side),
          replay.rounds[at].placements[side],
          round[side],
        ),
      ),
      luck: round.luck,
    })),
    turningPoint: turningPoint(rounds, result),
    summary: summaryText(replay, rounds),
  });
}

export async function review(sources: string[], { json }: ReviewOptions): Promise<void> {
  for (const [at, source] of sources.entries()) {
    const replay = await loadReplay(source);
    const rounds = await withFileName(source, () => [...reviewOf(replay)]);
    const heading = sources.length > 1 ? `${at > 0 ? '\n' : ''}${plainText(source)}\n` : '';
    await print(`${json ? reviewJson(replay, rounds) : heading + reviewText(replay, rounds)}\n`);
  }
}

import { ArrowLeft, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { botName, type Level, LEVELS } from '../../shared/bots/bot.ts';
import { otherSide } from '../../shared/life/board.ts';
import { randomSeed } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { type Position, scoreOf } from '../../shared/match/position.ts';
import { describeResult, resultByScore } from '../../shared/match/result.ts';
import { findBotMove } from '../match/analysis.ts';
import { LevelSelect } from '../match/LevelSelect.tsx';
import { Pairing } from '../match/ScoreBar.tsx';
import { BoardPage } from '../page/BoardPage.tsx';
import { Header } from '../page/Header.tsx';
import { placingTask } from '../placing/status.ts';
import { type Opponent, PracticeRound } from '../practice/practice-round.ts';
import { PracticeBoard, PracticeControls } from '../practice/PracticeBoard.tsx';
import { useClosable } from '../ui/hooks.ts';
import type { MatchReview, Move } from './match-review.ts';

/** Where a later round starts, and who is played in it. */
interface LaterRound {
  readonly position: Position;
  readonly level: Level;
}

function startRound(review: MatchReview, move: Move, later: LaterRound | null): PracticeRound {
  const { settings, rounds } = review.replay;
  const opponent = otherSide(move.side);
  if (!later) {
    const { placements, seed } = rounds[move.round - 1];
    return new PracticeRound(
      review.turnOf(move),
      { cells: () => placements[opponent], seed },
      true,
    );
  }
  const { position, level } = later;
  const bot: Opponent = {
    cells: (signal) => findBotMove(level, makeTurn(settings, position, opponent), signal),
    seed: randomSeed(Math.random),
  };
  return new PracticeRound(makeTurn(settings, position, move.side), bot, true);
}

function describeLead(lead: number): string {
  return lead === 0 ? 'level' : `${Math.abs(lead)} ${lead > 0 ? 'ahead' : 'behind'}`;
}

interface Props {
  readonly review: MatchReview;
  readonly move: Move;
  readonly onLeave: () => void;
}

/** A round again, against what the enemy really played; and then the rest, against a level. */
export function RetryRound({ review, move, onLeave }: Props): JSX.Element {
  const { settings } = review.replay;
  const { side } = move;
  const opponent = otherSide(side);
  const [level, setLevel] = useState<Level>(
    LEVELS.find((each) => botName(each) === review.replay.players[opponent]) ?? 'medium',
  );
  const [later, setLater] = useState<LaterRound | null>(null);
  const round = useClosable(() => startRound(review, move, later), later);
  const { turn } = round;
  const run = round.run.value;
  const names = { ...review.names, ...(later && { [opponent]: botName(later.level) }) };
  const leadAt = (position: Position): string => {
    const score = scoreOf(settings, position);
    return describeLead(score[side] - score[opponent]);
  };

  const isLast = turn.round === settings.rounds;
  const outcomeAt = (end: Position): string =>
    [
      isLast && describeResult(resultByScore(scoreOf(settings, end)), settings, names),
      !isLast && `After round ${turn.round} you are ${leadAt(end)}.`,
      !later && `In the match, this side was ${leadAt(review.boundaries[move.round])}.`,
    ]
      .filter(Boolean)
      .join(' ');
  const task = `${placingTask(turn)}, then run.`;
  let status = later ? task : `${names[opponent]} will play as in the match. ${task}`;
  if (round.lock.value !== 'open') status = run ? 'Running…' : `${names[opponent]} is thinking…`;
  if (run?.over) status = outcomeAt(run.position);

  const header = (
    <Header>
      <button class="button quiet" onClick={onLeave}>
        <ArrowLeft /> The review
      </button>
    </Header>
  );
  const panel = (
    <PracticeControls round={round}>
      {run && !isLast && (
        <>
          <button
            class="button primary"
            onClick={() => setLater({ position: run.position, level })}
          >
            <Play /> Play on
          </button>
          <div class="row">
            <span class="hint">against</span>
            <LevelSelect value={level} onChange={setLevel} />
          </div>
        </>
      )}
      {isLast && (
        <button class="button primary" onClick={onLeave}>
          Back to the review
        </button>
      )}
    </PracticeControls>
  );
  return (
    <BoardPage title={`Round ${turn.round} again`} header={header} panel={panel}>
      <PracticeBoard round={round} status={status}>
        <Pairing names={names} round={turn.round} settings={settings} />
      </PracticeBoard>
    </BoardPage>
  );
}

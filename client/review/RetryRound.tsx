import { ArrowLeft, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { botName, type Level, LEVELS } from '../../shared/bots/bot.ts';
import { otherSide } from '../../shared/life/board.ts';
import { randomSeed } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import type { Position } from '../../shared/match/position.ts';
import { findBotMove } from '../match/analysis.ts';
import { LevelSelect } from '../match/LevelSelect.tsx';
import { NamesAndRound } from '../match/ScoreBar.tsx';
import { BoardPage } from '../page/BoardPage.tsx';
import { Header } from '../page/Header.tsx';
import { type Opponent, PracticeRound } from '../practice/practice-round.ts';
import { PracticeBoard, PracticeControls } from '../practice/PracticeBoard.tsx';
import { useClosable } from '../ui/hooks.ts';
import type { MatchReview, Move } from './match-review.ts';
import { reviewText } from './sentences.ts';
import { retryStatus } from './status.ts';

/**
 * A round after the retried one: its starting position, and the level of the bot that plays the
 * opponent.
 */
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

interface Props {
  readonly review: MatchReview;
  readonly move: Move;
  readonly onLeave: () => void;
}

/**
 * Replays a round against the opponent's real move. The later rounds can then be played against a
 * bot.
 */
export function RetryRound({ review, move, onLeave }: Props): JSX.Element {
  const { settings } = review.replay;
  const { side } = move;
  const opponent = otherSide(side);
  const [level, setLevel] = useState<Level>(
    LEVELS.find((each) => botName(each) === review.replay.players[opponent]) ?? 'medium',
  );
  const [later, setLater] = useState<LaterRound | null>(null);
  const round = useClosable(() => startRound(review, move, later), later);
  const { turn, end } = round;
  const names = { ...review.names, ...(later && { [opponent]: botName(later.level) }) };
  const isLast = turn.round === settings.rounds;
  const status = retryStatus({
    turn,
    names,
    stage: round.run.value ? 'running' : round.lock.value === 'open' ? 'placing' : 'thinking',
    end,
    originalEnd: later ? null : review.boundaries[move.round],
  });

  const header = (
    <Header>
      <button class="button quiet" onClick={onLeave}>
        <ArrowLeft /> The review
      </button>
    </Header>
  );
  const panel = (
    <PracticeControls round={round}>
      {end && !isLast && (
        <>
          <button class="button primary" onClick={() => setLater({ position: end, level })}>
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
      <PracticeBoard round={round} status={reviewText(...status)}>
        <NamesAndRound names={names} round={turn.round} settings={settings} />
      </PracticeBoard>
    </BoardPage>
  );
}

import { ArrowLeft, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { botName, type Level, LEVELS } from '../../shared/bots/bot.ts';
import { otherSide } from '../../shared/life/board.ts';
import { randomSeed } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { positionAfter } from '../../shared/match/round.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { findBotMove } from '../match/analysis.ts';
import { LevelSelect } from '../match/LevelSelect.tsx';
import { NamesAndRound } from '../match/ScoreBar.tsx';
import { BoardPage } from '../page/BoardPage.tsx';
import { Header } from '../page/Header.tsx';
import {
  type KeptDraft,
  type Opponent,
  PracticeRound,
  type PracticeRun,
} from '../practice/practice-round.ts';
import { PracticeBoard, PracticeControls } from '../practice/PracticeBoard.tsx';
import { useClosable } from '../ui/hooks.ts';
import type { MatchReview } from './match-review.ts';
import { type Retry, saveRetry } from './retry.ts';
import { reviewText } from './sentences.ts';
import { retryStatus } from './status.ts';

function startRound(review: MatchReview, retry: Retry): PracticeRound {
  const { replay } = review;
  const { settings } = replay;
  const { move, later } = retry;
  const opponent = otherSide(move.side);
  const kept: KeptDraft = {
    cells: retry.draft,
    save: (draft) => saveRetry(replay, { ...retry, draft }),
  };
  const turn = review.turnOf(move);
  if (!later) {
    const { placements, seed } = replay.rounds[move.round - 1];
    return new PracticeRound('retry', turn, { cells: placements[opponent], seed }, kept);
  }
  const position = later.rounds.reduce(
    (before, { placements, seed }) => positionAfter(settings, before, placements, seed),
    turn.position,
  );
  const bot: Opponent = {
    cells: (signal) => findBotMove(later.level, makeTurn(settings, position, opponent), signal),
    seed: randomSeed(Math.random),
  };
  return new PracticeRound('retry', makeTurn(settings, position, move.side), bot, kept);
}

interface Props {
  readonly review: MatchReview;
  readonly start: Retry;
  readonly onLeave: () => void;
}

/**
 * Replays a round against the opponent's real move. The later rounds can then be played against a
 * bot.
 */
export function RetryRound({ review, start, onLeave }: Props): JSX.Element {
  const { settings } = review.replay;
  const [retry, setRetry] = useState(start);
  const { move, later } = retry;
  const opponent = otherSide(move.side);
  const [level, setLevel] = useState<Level>(
    later?.level ??
      LEVELS.find((each) => botName(each) === review.replay.players[opponent]) ??
      'medium',
  );
  const round = useClosable(() => startRound(review, retry), retry);
  const { turn, end } = round;
  const run = round.run.value;
  const names = { ...review.names, ...(later && { [opponent]: botName(later.level) }) };
  const isLast = turn.round === settings.rounds;
  const status = retryStatus({
    turn,
    names,
    stage: run ? 'running' : round.lock.value === 'open' ? 'placing' : 'thinking',
    end,
    originalEnd: later ? null : review.boundaries[move.round],
  });

  const playOn = ({ placements, seed }: PracticeRun): void => {
    const rounds = [...(later?.rounds ?? []), { placements, seed }];
    const next = { move, later: { rounds, level }, draft: [] };
    saveRetry(review.replay, next);
    setRetry(next);
  };
  const header = (
    <Header>
      <button class="button quiet" onClick={onLeave}>
        <ArrowLeft /> {t('The review')}
      </button>
    </Header>
  );
  const panel = (
    <PracticeControls round={round}>
      {run && !isLast && (
        <>
          <button class="button primary" onClick={() => playOn(run)}>
            <Play /> {t('Play on')}
          </button>
          <div class="row">
            <span class="hint">{tIn('before a choice of the computer’s level', 'against')}</span>
            <LevelSelect value={level} onChange={setLevel} />
          </div>
        </>
      )}
      {isLast && (
        <button class="button primary" onClick={onLeave}>
          {t('Back to the review')}
        </button>
      )}
    </PracticeControls>
  );
  return (
    <BoardPage
      title={t('Round {round} again', { round: turn.round })}
      header={header}
      panel={panel}
    >
      <PracticeBoard round={round} status={reviewText(...status)}>
        <NamesAndRound names={names} round={turn.round} settings={settings} />
      </PracticeBoard>
    </BoardPage>
  );
}

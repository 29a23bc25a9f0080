import { RotateCcw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { forecastOf } from '../../shared/analysis/forecast.ts';
import type { Side } from '../../shared/life/board.ts';
import { budgetFor } from '../../shared/match/settings.ts';
import { cellName } from '../../shared/patterns/shape.ts';
import { signed } from '../../shared/text/words.ts';
import { BoardCanvas } from '../board/BoardCanvas.tsx';
import { matchScene } from '../match/scene.ts';
import { NamesAndRound, ScoreBar } from '../match/ScoreBar.tsx';
import { BoardPage, StatusLine } from '../page/BoardPage.tsx';
import { boardWithDraft } from '../placing/scene.ts';
import { Banner, Banners } from '../ui/Banner.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { errorText } from '../ui/text.ts';
import { ChanceGraph } from './ChanceGraph.tsx';
import type { MatchReview, Move } from './match-review.ts';
import { RoundList } from './RoundList.tsx';
import { type ReviewMessage, reviewText } from './sentences.ts';
import { verdictStatus } from './status.ts';

const CHOICES = [
  ['played', 'Played'],
  ['better', 'Better'],
] as const;

interface Props {
  readonly review: MatchReview;
  /** The side whose chance is given. */
  readonly viewer: Side;
  readonly move: Move;
  readonly header: ComponentChildren;
  readonly onChoose: (move: Move) => void;
  readonly onRetry: () => void;
}

/** Every move's verdict, and one move on the board. */
export function Verdicts({ review, viewer, move, header, onChoose, onRetry }: Props): JSX.Element {
  const { replay, names } = review;
  const { settings } = replay;
  const { round, side } = move;
  const [wanted, setWanted] = useState<'played' | 'better'>('played');
  const judgement = review.rounds.value.at(round - 1)?.[side];
  const better = judgement?.loss ? judgement.better : null;
  const shown = better ? wanted : 'played';
  const played = replay.rounds[round - 1].placements[side];
  const cells = (shown === 'better' && better) || played;
  const show = (which: typeof wanted): void => {
    onChoose(move);
    setWanted(which);
  };
  const { scene, gain } = useMemo(() => {
    const turn = review.turnOf(move);
    const forecast = forecastOf(turn, cells);
    const marks = [{ kind: 'new', cells: round > 1 ? cells : [] }] as const;
    const before = matchScene(settings, turn.position, null, settings.speed);
    return {
      scene: { ...before, board: boardWithDraft(turn, cells), forecast, marks },
      gain: forecast.gain,
    };
  }, [move, cells]);
  const cellList = cells.map(cellName).join(' ') || 'no cells';
  const failure = review.failure.value;
  const status: ReviewMessage[] = [{ key: 'move-of', name: names[side], round }];
  if (judgement) status.push(verdictStatus(judgement, budgetFor(settings, round) - played.length));
  else if (!failure) status.push({ key: 'reviewing' });

  const panel = (
    <section class="card" aria-label="Review" aria-busy={!review.isDone && !failure}>
      <ChanceGraph review={review} side={viewer} round={round} />
      <RoundList review={review} viewer={viewer} move={move} onChoose={onChoose} />
      <p class="hint">
        Each move is tried against many that the enemy might have made. Its verdict tells how much
        of the better move’s gain it got. Points count squares, and up to three for each cell still
        alive, since those go on to take more. So they run higher than the forecast.
      </p>
    </section>
  );
  return (
    <>
      <BoardPage title="Review" header={header} panel={panel}>
        <ScoreBar settings={settings} position={review.boundaries[round - 1]}>
          <NamesAndRound names={names} round={round} settings={settings} />
        </ScoreBar>
        <StatusLine text={reviewText(...status)} />
        <BoardCanvas scene={scene}>
          <span class="move-forecast">
            {shown === 'better' ? (
              <>
                The better move: <strong>{signed(gain)}</strong> if the enemy passes
              </>
            ) : (
              <>
                As played: <strong>{signed(gain)}</strong> if the enemy passes
              </>
            )}
          </span>
        </BoardCanvas>
        <section class="move-actions" aria-label="This move">
          {better && (
            <Segmented label="Move shown" options={CHOICES} value={shown} onChange={show} />
          )}
          <button class="button primary" onClick={onRetry}>
            <RotateCcw /> Try this round again
          </button>
          <p class="unseen" aria-live="polite" data-testid="move">
            {shown === 'better' ? `better: ${cellList}` : `played: ${cellList}`}
          </p>
        </section>
      </BoardPage>
      <Banners>
        {failure && <Banner onRetry={() => review.start()}>{errorText(failure)}</Banner>}
      </Banners>
    </>
  );
}

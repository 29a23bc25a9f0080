import { RotateCcw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Judgement } from '../../shared/analysis/judge.ts';
import { luckIn, summaryOf, verdictOn } from '../../shared/analysis/summary.ts';
import type { Cell, Side } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { patternName } from '../../shared/patterns/sentences.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { AnalyseButton, studyOfMatch } from '../analysis/AnalyseButton.tsx';
import { BoardCanvas } from '../board/BoardCanvas.tsx';
import { BoardPage, StatusLine } from '../page/BoardPage.tsx';
import { StampPicture } from '../placing/StampPicture.tsx';
import { Banner, Banners } from '../ui/Banner.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { errorText } from '../ui/text.ts';
import type { MatchReview, Move } from './match-review.ts';
import { RoundList } from './RoundList.tsx';
import { moveScene, type MoveKind } from './scene.ts';
import { type ReviewMessage, reviewText } from './sentences.ts';

const KINDS = [
  ['played', tIn('the move that was played', 'Played')],
  ['stamp', t('Good stamp')],
  ['computer', t('Computer')],
] as const;

const NO_CELLS: readonly Cell[] = [];

interface Props {
  readonly review: MatchReview;
  /** The reader's side, if they played. */
  readonly you: Side | null;
  readonly move: Move;
  readonly header: ComponentChildren;
  readonly onChoose: (move: Move) => void;
  readonly onRetry: (draft: readonly Cell[]) => void;
}

/** Why the match went as it did, every move's verdict, and one move on the board. */
export function MoveReview({ review, you, move, header, onChoose, onRetry }: Props): JSX.Element {
  const { replay, names, isDone } = review;
  const { round, side } = move;
  const [wanted, setWanted] = useState<MoveKind>('played');
  const reviewed = review.rounds.value.at(round - 1);
  const judgement = reviewed?.[side];
  const kinds = KINDS.filter(([each]) => each !== 'stamp' || judgement?.stamp !== null);
  const kind = kinds.some(([each]) => each === wanted) ? wanted : 'played';
  const failure = review.failure.value;
  useEffect(() => {
    if (kind === 'computer' && !failure) review.askComputer(move);
  }, [kind, move, failure]);
  const shown: { cells: readonly Cell[]; gain?: number } | null | undefined = {
    played: { cells: replay.rounds[round - 1].placements[side], gain: judgement?.gain },
    stamp: judgement?.stamp,
    computer: review.computerMove(move),
  }[kind];
  const cells = shown?.cells ?? NO_CELLS;
  const turn = useMemo(() => review.turnOf(move), [move]);
  const { scene, focusArea } = useMemo(() => moveScene(turn, cells, kind), [turn, cells, kind]);

  const status: ReviewMessage[] = [
    side === you ? { key: 'your-move', round } : { key: 'move-of', name: names[side], round },
  ];
  if (judgement) status.push(...verdictOn(judgement));
  else if (!failure) status.push({ key: 'reviewing' });
  const summary = summaryOf(isDone ? review.rounds.value : [], replay.result, names, you);
  const gain = shown?.gain;
  const viewer = you ?? 'blue';

  const panel = (
    <section class="card" aria-label={t('Review')} aria-busy={!isDone && !failure}>
      {judgement && <GoodStamp turn={turn} judgement={judgement} onTry={onRetry} />}
      <RoundList review={review} viewer={viewer} move={move} onChoose={onChoose} />
      <p class="hint">
        {reviewText({ key: 'lead-column', side: viewer }, ...(reviewed ? [luckIn(reviewed)] : []))}
      </p>
      <AnalyseButton study={() => studyOfMatch(replay, round, side)} />
    </section>
  );
  return (
    <>
      <BoardPage title={t('Review')} header={header} panel={panel}>
        <p class="summary" data-testid="summary">
          {reviewText(...summary)}
        </p>
        <StatusLine text={reviewText(...status)} />
        <BoardCanvas scene={{ ...scene, spots: judgement?.map }} focusArea={focusArea}>
          <span class="move-gain">
            <span data-testid="gain">
              {gain === undefined
                ? !failure && t('Thinking…')
                : reviewText({ key: `gain-${kind}`, gain })}
            </span>
            <small>
              <b>◆</b> {t('Where stamps did well')}
            </small>
          </span>
        </BoardCanvas>
        <section class="move-actions" aria-label={t('This move')}>
          <Segmented
            label={t('Move shown')}
            options={kinds}
            value={kind}
            onChange={(chosen) => {
              onChoose(move);
              setWanted(chosen);
            }}
          />
          <button class="button" onClick={() => onRetry(kind === 'played' ? [] : cells)}>
            <RotateCcw /> {kind === 'played' ? tIn('play the round again', 'Retry') : t('Try this')}
          </button>
          <p class="unseen" aria-live="polite" data-testid="move">
            {reviewText({ key: 'move-cells', kind, cells })}
          </p>
        </section>
      </BoardPage>
      <Banners>
        {failure && <Banner onRetry={() => review.start()}>{errorText(failure)}</Banner>}
      </Banners>
    </>
  );
}

interface GoodStampProps {
  readonly turn: Turn;
  readonly judgement: Judgement;
  readonly onTry: (draft: readonly Cell[]) => void;
}

function GoodStamp({ turn, judgement, onTry }: GoodStampProps): JSX.Element | null {
  const { stamp, gain } = judgement;
  if (!stamp) return null;
  const left = turn.budget - stamp.cells.length;
  const notes: ReviewMessage[] = [];
  // A square under its own wake moves the lead by two at most.
  if (stamp.gain > 2 * stamp.wake) notes.push({ key: 'stamp-sets-off' });
  if (judgement.rivals === 'drafts') notes.push({ key: 'stamp-leaves-cells', left });
  return (
    <div class="good-stamp">
      <h2>{t('A good stamp: {name}', { name: patternName(stamp.name) })}</h2>
      <StampPicture turn={turn} cells={stamp.cells} />
      <p>{reviewText({ key: 'good-stamp', gain: stamp.gain, played: gain })}</p>
      <button
        class={stamp.gain > gain ? 'button primary' : 'button'}
        onClick={() => onTry(stamp.cells)}
      >
        {t('Try this stamp')}
      </button>
      {notes.length > 0 && <p class="hint">{reviewText(...notes)}</p>}
    </div>
  );
}

import { ArrowRight, KeyRound, List } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { FORECAST_SEED } from '../../shared/analysis/forecast.ts';
import { without } from '../../shared/patterns/shape.ts';
import { PATH } from '../../shared/puzzles/path.ts';
import {
  attempt,
  type Attempt,
  type Puzzle,
  isAtLeastAsGood,
} from '../../shared/puzzles/puzzle.ts';
import { useReachableRoot } from '../api/reachable-root.ts';
import { PlayerName } from '../match/ScoreBar.tsx';
import { BoardPage } from '../page/BoardPage.tsx';
import { Header } from '../page/Header.tsx';
import { useTitle } from '../page/title.ts';
import { PracticeRound } from '../practice/practice-round.ts';
import { PracticeBoard, PracticeControls } from '../practice/PracticeBoard.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { useClosable } from '../ui/hooks.ts';
import { bestAttempt, saveAttempt } from './progress.ts';
import { amountText, puzzleText } from './sentences.ts';
import { Stars } from './Stars.tsx';
import { attemptStatus, forecastStatus, goalStatus } from './status.ts';

export function PuzzlePage({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element {
  const { id, title, turn, goal, solution } = puzzle;
  const round = useClosable(
    () => new PracticeRound(turn, { cells: () => [], seed: FORECAST_SEED }, false),
  );
  const [best, setBest] = useState(() => bestAttempt(id));
  const [peeked, setPeeked] = useState(false);
  const cells = (round.end && round.run.value?.placements.blue) ?? null;
  const outcome = useMemo(() => cells && attempt(puzzle, cells), [cells]);
  const usedSolution = peeked && cells !== null && without(solution, cells).length === 0;
  useEffect(() => {
    if (
      !outcome ||
      usedSolution ||
      !isAtLeastAsGood(goal, outcome.count, bestAttempt(id)?.count ?? null)
    )
      return;
    saveAttempt(id, outcome);
    setBest(outcome);
  }, [outcome]);
  useTitle(title);

  const showSolution = (): void => {
    setPeeked(true);
    round.takeBack();
    round.editor.replace(solution);
    round.notice.inform({ key: 'solution-given' });
  };
  const isDaily = !PATH.includes(puzzle);
  const next = isDaily ? undefined : PATH.at(PATH.indexOf(puzzle) + 1);
  const header = (
    <Header>
      <Link href="/puzzles" class="button quiet">
        <List /> Puzzles
      </Link>
    </Header>
  );
  const panel = (
    <>
      <PracticeControls round={round}>
        {outcome && !usedSolution && (
          <h2 class="earned-stars">
            <Stars count={outcome.stars} />
          </h2>
        )}
        {outcome && outcome.stars > 0 && !isDaily && (
          <Link href={next ? `/puzzles/${next.id}` : '/puzzles'} class="button primary">
            <ArrowRight /> {next ? 'Next puzzle' : 'All puzzles'}
          </Link>
        )}
      </PracticeControls>
      <section class="card" aria-label="This puzzle">
        <p>{puzzle.tip}</p>
        <ul class="star-list hint">
          {puzzle.stars.map((count, at) => (
            <li key={at}>
              <Stars count={at + 1} /> {amountText(goal, count)}
            </li>
          ))}
        </ul>
        {isDaily && best && <DailyResult puzzle={puzzle} best={best} />}
        <button class="button" onClick={showSolution}>
          <KeyRound /> Show a solution
        </button>
      </section>
    </>
  );
  return (
    <BoardPage title={title} header={header} panel={panel}>
      <p class="puzzle-title">
        {title} <Stars count={best?.stars ?? 0} />
        <GoalForecast puzzle={puzzle} round={round} />
      </p>
      <PracticeBoard
        round={round}
        standalone
        status={
          outcome ? puzzleText(...attemptStatus(puzzle, outcome)) : puzzleText(goalStatus(puzzle))
        }
      >
        <PlayerName side="blue" name="You" />
        <PlayerName side="orange" name="Orange passes" />
      </PracticeBoard>
    </BoardPage>
  );
}

/**
 * The forecast in the terms of the puzzle's goal. The line is rendered even when empty, so that the
 * board does not shift.
 */
function GoalForecast({
  puzzle,
  round,
}: {
  readonly puzzle: Puzzle;
  readonly round: PracticeRound;
}): JSX.Element | null {
  const { goal } = puzzle;
  const cells = round.run.value ? undefined : round.editor.forecast?.shown.value?.cells;
  const expected = useMemo(() => cells && attempt(puzzle, cells), [cells]);
  if (goal === 'gain') return null;
  return (
    <span class="hint goal-forecast">{expected && puzzleText(forecastStatus(goal, expected))}</span>
  );
}

function DailyResult({
  puzzle,
  best,
}: {
  readonly puzzle: Puzzle;
  readonly best: Attempt;
}): JSX.Element {
  const root = useReachableRoot();
  const stars = '★'.repeat(best.stars).padEnd(3, '☆');
  const result = puzzleText({
    key: 'daily-result',
    stars,
    count: best.count ?? 0,
    par: puzzle.stars[2],
    title: puzzle.title,
  });
  return <CopyField label="Your result" text={root ? `${result} ${root}puzzles/daily` : result} />;
}

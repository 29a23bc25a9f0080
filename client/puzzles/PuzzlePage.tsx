import { ArrowRight, KeyRound, List, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { FORECAST_SEED } from '../../shared/analysis/forecast.ts';
import type { Cell } from '../../shared/life/board.ts';
import { PATH } from '../../shared/puzzles/path.ts';
import {
  attempt,
  type Attempt,
  bestOf,
  copiesSolution,
  isBetter,
  type Puzzle,
} from '../../shared/puzzles/puzzle.ts';
import { t } from '../../shared/text/translate.ts';
import { AnalyseButton } from '../analysis/AnalyseButton.tsx';
import { newLine, newStudy, type Study, withDraft } from '../analysis/study.ts';
import { useReachableRoot } from '../api/reachable-root.ts';
import { BoardPage } from '../page/BoardPage.tsx';
import { Header } from '../page/Header.tsx';
import { useTitle } from '../page/title.ts';
import { PracticeRound } from '../practice/practice-round.ts';
import { PracticeBoard, PracticeControls } from '../practice/PracticeBoard.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { useClosable } from '../ui/hooks.ts';
import { bestAttempt, saveAttempt, starsFor } from './progress.ts';
import { amountText, puzzleText } from './sentences.ts';
import { Stars } from './Stars.tsx';
import { attemptStatus, goalStatus } from './status.ts';
import { Streak } from './Streak.tsx';
import { saveWork, workOn } from './work.ts';

interface Props {
  readonly puzzle: Puzzle;
  /** Set for a daily position: its own date, and today's. */
  readonly daily?: { readonly day: string; readonly today: string };
}

export function PuzzlePage({ puzzle, daily }: Props): JSX.Element {
  const { id, title, turn, goal, solution } = puzzle;
  const round = useClosable(
    () =>
      new PracticeRound(
        'puzzle',
        turn,
        { cells: [], seed: FORECAST_SEED },
        { cells: workOn(puzzle).draft, save: (draft) => saveWork(puzzle, { draft }) },
      ),
  );
  const [earned, setEarned] = useState(() => bestAttempt(id));
  const { bestTry, isSolutionShown } = workOn(puzzle);
  const bestCount = useMemo(() => attempt(puzzle, bestTry).count, [String(bestTry)]);
  const cells = (round.end && round.run.value?.placements.blue) ?? null;
  const outcome = useMemo(() => cells && attempt(puzzle, cells), [cells]);
  const isCopied = isSolutionShown && cells !== null && copiesSolution(puzzle, cells);
  useLayoutEffect(() => {
    if (!cells || !outcome || isCopied) return;
    if (isBetter(puzzle, cells, bestTry)) saveWork(puzzle, { bestTry: cells });
    const best = bestOf(goal, bestAttempt(id), outcome);
    saveAttempt(id, best);
    setEarned(best);
  }, [outcome]);
  useTitle(title);

  const place = (draft: readonly Cell[]): void => {
    round.takeBack();
    round.editor.replace(draft);
  };
  const showSolution = (): void => {
    saveWork(puzzle, { isSolutionShown: true });
    place(solution);
    round.notice.inform({ key: 'solution-given' });
  };
  const study = (): Study =>
    withDraft(newStudy(newLine(turn.settings, turn.position)), {
      placements: { blue: round.editor.cells, orange: [] },
      seed: FORECAST_SEED,
    });
  const next = daily ? undefined : PATH.at(PATH.indexOf(puzzle) + 1);
  const header = (
    <Header>
      <Link href="/puzzles" class="button quiet">
        <List /> {t('Puzzles')}
      </Link>
    </Header>
  );
  const panel = (
    <>
      <PracticeControls round={round}>
        {outcome && !isCopied && (
          <h2 class="earned-stars">
            <Stars count={outcome.stars} />
          </h2>
        )}
        {outcome && outcome.stars > 0 && !daily && (
          <Link href={next ? `/puzzles/${next.id}` : '/puzzles'} class="button primary">
            <ArrowRight /> {next ? t('Next puzzle') : t('All puzzles')}
          </Link>
        )}
      </PracticeControls>
      <section class="card" aria-label={t('This puzzle')}>
        <ul class="star-list hint">
          {puzzle.stars.map((count, at) => (
            <li key={at}>
              <Stars count={at + 1} /> {amountText(goal, count)}
            </li>
          ))}
        </ul>
        {bestTry.length > 0 && bestCount !== null && (
          <button class="button" onClick={() => place(bestTry)}>
            <Trophy /> {puzzleText({ key: 'best-try', goal, count: bestCount })}
          </button>
        )}
        {daily && earned && <DailyResult puzzle={puzzle} day={daily.day} best={earned} />}
        <AnalyseButton study={study} />
        <button class="button" onClick={showSolution}>
          <KeyRound /> {t('Show a solution')}
        </button>
      </section>
    </>
  );
  const status = outcome ? attemptStatus(puzzle, outcome, isCopied) : [goalStatus(puzzle)];
  return (
    <BoardPage title={title} header={header} panel={panel}>
      <div class="puzzle-heading">
        <p class="puzzle-title">
          {title} <Stars count={starsFor(id)} /> {daily && <Streak />}
        </p>
        <p class="hint">
          {daily && daily.day !== daily.today ? (
            <Link href={`/puzzles/daily/${daily.today}`}>
              {t('There is a new position for today.')}
            </Link>
          ) : (
            puzzle.tip
          )}
        </p>
      </div>
      <PracticeBoard round={round} status={puzzleText(...status)} />
    </BoardPage>
  );
}

function DailyResult({
  puzzle,
  day,
  best,
}: {
  readonly puzzle: Puzzle;
  readonly day: string;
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
  return (
    <CopyField
      label={t('Your result')}
      text={root ? `${result} ${root}puzzles/daily/${day}` : result}
    />
  );
}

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
  describeCount,
  describeGoal,
  type Puzzle,
  reaches,
} from '../../shared/puzzles/puzzle.ts';
import { signed } from '../../shared/text/words.ts';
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
import { Stars } from './Stars.tsx';

function describeAttempt({ goal, stars: needed }: Puzzle, { count, stars }: Attempt): string {
  if (count === null) return 'Not yet: orange still has live cells.';
  const fact = { land: 'You hold', hold: 'Orange holds', gain: 'Your gain is', clear: 'It took' }[
    goal
  ];
  const next = needed.at(stars);
  const outcome = `${stars === 0 ? 'Not yet.' : 'Solved!'} ${fact} ${describeCount(goal, count)}.`;
  if (next === undefined) return outcome;
  return `${outcome} ${stars === 0 ? 'The goal is' : 'The next star is at'} ${describeCount(goal, next)}.`;
}

export function PuzzlePage({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element {
  const { id, title, turn, goal, solution } = puzzle;
  const round = useClosable(
    () => new PracticeRound(turn, { cells: () => [], seed: FORECAST_SEED }, false),
  );
  const [best, setBest] = useState(() => bestAttempt(id));
  const [peeked, setPeeked] = useState(false);
  const run = round.run.value;
  const cells = run?.over ? run.placements.blue : null;
  const outcome = useMemo(() => cells && attempt(puzzle, cells), [cells]);
  const copied = peeked && cells !== null && without(solution, cells).length === 0;
  useEffect(() => {
    if (!outcome || copied || !reaches(goal, outcome.count, bestAttempt(id)?.count ?? null)) return;
    saveAttempt(id, outcome);
    setBest(outcome);
  }, [outcome]);
  useTitle(title);

  const showSolution = (): void => {
    setPeeked(true);
    round.takeBack();
    round.editor.replace(solution);
    round.notice.tell('This is one solution. Run it to see it work; it earns no stars.');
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
        {outcome && !copied && (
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
              <Stars count={at + 1} /> {describeCount(goal, count)}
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
        <Outlook puzzle={puzzle} round={round} />
      </p>
      <PracticeBoard
        round={round}
        alone
        status={outcome ? describeAttempt(puzzle, outcome) : describeGoal(puzzle)}
      >
        <PlayerName side="blue" name="You" />
        <PlayerName side="orange" name="Orange passes" />
      </PracticeBoard>
    </BoardPage>
  );
}

/** The forecast in the goal's own terms. The line is always there, so that the board never moves. */
function Outlook({
  puzzle,
  round,
}: {
  readonly puzzle: Puzzle;
  readonly round: PracticeRound;
}): JSX.Element | null {
  const { goal } = puzzle;
  const cells = round.run.value ? undefined : round.editor.forecast?.shown?.cells;
  const count = useMemo(() => cells && attempt(puzzle, cells).count, [cells]);
  if (goal === 'gain') return null;
  let end = count === null ? 'orange lives on' : 'no orange cell is left';
  if (goal !== 'clear' && typeof count === 'number')
    end = `${goal === 'land' ? 'you hold' : 'orange holds'} ${describeCount(goal, count)}`;
  return <span class="hint outlook">{cells && `Forecast: ${end}`}</span>;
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
  const result = `${stars} ${signed(best.count ?? 0)}, par ${signed(puzzle.stars[2])}. P2life: ${puzzle.title}.`;
  return <CopyField label="Your result" text={root ? `${result} ${root}puzzles/daily` : result} />;
}

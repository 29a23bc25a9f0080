import { CalendarDays } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Link, useParams } from 'wouter-preact';
import { dailyPuzzle, dayOf } from '../../shared/puzzles/daily.ts';
import { CHAPTERS, PATH } from '../../shared/puzzles/path.ts';
import { Header } from '../page/Header.tsx';
import { ErrorPage } from '../page/MessagePage.tsx';
import { useTitle } from '../page/title.ts';
import { starsFor, todaysStars } from './progress.ts';
import { PuzzlePage } from './PuzzlePage.tsx';
import { Stars } from './Stars.tsx';

export function PuzzlesScreen(): JSX.Element {
  const { id } = useParams<{ id?: string }>();
  const puzzle = useMemo(
    () => (id === 'daily' ? dailyPuzzle(dayOf(Date.now())) : PATH.find((each) => each.id === id)),
    [id],
  );
  if (!id) return <PuzzleList />;
  if (!puzzle) return <ErrorPage title="No such puzzle" reason="The link may be mistyped." />;
  return <PuzzlePage key={id} puzzle={puzzle} />;
}

function PuzzleList(): JSX.Element {
  useTitle('Puzzles');
  const next = PATH.find(({ id }) => starsFor(id) === 0);
  const earned = PATH.reduce((sum, { id }) => sum + starsFor(id), 0);
  return (
    <>
      <Header />
      <main class="puzzle-list">
        <div class="stack">
          <h1>Puzzles</h1>
          <p class="hint">
            Small positions that each teach one idea. You have {earned} of {PATH.length * 3} stars.
          </p>
          {next && (
            <Link href={`/puzzles/${next.id}`} class="button primary large">
              {earned === 0 ? `Start: ${next.title}` : `Go on: ${next.title}`}
            </Link>
          )}
          <Link href="/puzzles/daily" class="button large">
            <CalendarDays /> Daily position <Stars count={todaysStars()} />
          </Link>
          <Link href="/drill" class="button large">
            Which is better? An endless drill
          </Link>
        </div>
        {CHAPTERS.map(({ title, puzzles }) => (
          <section key={title} class="card">
            <h2>{title}</h2>
            <ul>
              {puzzles.map(({ id, title }) => (
                <li key={id}>
                  <Link href={`/puzzles/${id}`}>
                    {title} <Stars count={starsFor(id)} />
                  </Link>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </main>
    </>
  );
}

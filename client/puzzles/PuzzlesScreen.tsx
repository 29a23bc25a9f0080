import { CalendarDays } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Link, useParams } from 'wouter-preact';
import { dailyId, dailyPuzzle, dayBefore, dayOf, isDay } from '../../shared/puzzles/daily.ts';
import { CHAPTERS, PATH } from '../../shared/puzzles/path.ts';
import { t } from '../../shared/text/translate.ts';
import { Header } from '../page/Header.tsx';
import { ErrorPage } from '../page/MessagePage.tsx';
import { useTitle } from '../page/title.ts';
import { useInterval } from '../ui/hooks.ts';
import { starsFor, todaysStars } from './progress.ts';
import { PuzzlePage } from './PuzzlePage.tsx';
import { Stars } from './Stars.tsx';
import { Streak } from './Streak.tsx';

/** How many past dailies the list offers. Any earlier one opens by its link. */
const PAST_DAYS = 6;

export function PuzzlesScreen(): JSX.Element {
  const { id, day } = useParams<{ id?: string; day?: string }>();
  if (!id) return <PuzzleList />;
  if (id === 'daily' && (!day || isDay(day))) return <Daily key={day} day={day} />;
  const puzzle = day ? undefined : PATH.find((each) => each.id === id);
  if (!puzzle)
    return <ErrorPage title={t('No such puzzle')} reason={t('The link may be mistyped.')} />;
  return <PuzzlePage key={id} puzzle={puzzle} />;
}

/** With no `day`, it is the day on which the page was opened. */
function Daily({ day }: { readonly day?: string }): JSX.Element {
  useInterval(10_000);
  const today = dayOf(Date.now());
  const [shown] = useState(day ?? today);
  const puzzle = useMemo(() => dailyPuzzle(shown), []);
  if (shown > today)
    return (
      <ErrorPage
        title={t('Not out yet')}
        reason={t('A daily position comes out at midnight, UTC.')}
      />
    );
  return <PuzzlePage puzzle={puzzle} daily={{ day: shown, today }} />;
}

function PuzzleList(): JSX.Element {
  useTitle(t('Puzzles'));
  const next = PATH.find(({ id }) => starsFor(id) === 0);
  const pastDays = Array.from({ length: PAST_DAYS }, (_, at) => dayBefore(Date.now(), at + 1));
  const earned = PATH.reduce((sum, { id }) => sum + starsFor(id), 0);
  return (
    <>
      <Header />
      <main class="puzzle-list">
        <div class="stack">
          <h1>{t('Puzzles')}</h1>
          <p class="hint">
            {t(
              'Small positions that each teach one idea. You have {earned} of {total, plural, one {# star} other {# stars}}.',
              { earned, total: PATH.length * 3 },
            )}
          </p>
          {next && (
            <Link href={`/puzzles/${next.id}`} class="button primary large">
              {earned === 0
                ? t('Start: {title}', { title: next.title })
                : t('Go on: {title}', { title: next.title })}
            </Link>
          )}
          <Link href="/puzzles/daily" class="button large">
            <CalendarDays /> {t('Daily position')} <Stars count={todaysStars()} /> <Streak />
          </Link>
          <Link href="/drill" class="button large">
            {t('Which is better? An endless drill')}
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
        <section class="card">
          <h2>{t('Past dailies')}</h2>
          <ul>
            {pastDays.map((day) => (
              <li key={day}>
                <Link href={`/puzzles/daily/${day}`}>
                  {day} <Stars count={starsFor(dailyId(day))} />
                </Link>
              </li>
            ))}
          </ul>
        </section>
      </main>
    </>
  );
}

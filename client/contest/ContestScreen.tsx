import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link, useParams } from 'wouter-preact';
import type { ContestView } from '../../shared/protocol/contests.ts';
import { isRefusal } from '../../shared/text/refusal.ts';
import { t } from '../../shared/text/translate.ts';
import { fetchSource, rememberContest } from '../api/contests.ts';
import { requestAsPlayer } from '../api/player.ts';
import { Header } from '../page/Header.tsx';
import { ErrorPage, MessagePage } from '../page/MessagePage.tsx';
import { setProjecting, useProjecting } from '../page/projector.tsx';
import { useTitle } from '../page/title.ts';
import { Banner, Banners } from '../ui/Banner.tsx';
import { errorText, toError, tRich } from '../ui/text.ts';
import { Source } from './BotDialog.tsx';
import { HostPage } from './HostPage.tsx';
import { Marking } from './marking.ts';
import { contestText, shownContestName } from './sentences.ts';

const POLL_MS = 4000;

export function ContestScreen(): JSX.Element {
  const { id } = useParams<{ id: string }>();
  const [view, setView] = useState<ContestView | null>(null);
  const [error, setError] = useState<Error | null>(null);
  const isGone = isRefusal(error, 'unknown-room');
  const [answers, setAnswers] = useState(0);
  const isProjecting = useProjecting(true) && view !== null && view.isHost && view.open;
  // The final is shown in projector mode, and going back from it must lead to the marks.
  useEffect(() => setProjecting(false), []);
  // The host's page asks again after each answer, to show entries as they come.
  useEffect(() => {
    if (isGone || view?.isHost === false) return;
    // An answer is out of date if the host has changed the contest since it was asked for.
    let isCurrent = true;
    const ask = (): void =>
      void requestAsPlayer<ContestView>(`contests/${id}`)
        .then((latest) => isCurrent && (show(latest), setError(null)))
        .catch((failure: unknown) => setError(toError(failure)))
        .finally(() => setAnswers((count) => count + 1));
    const timer = setTimeout(ask, view || error ? POLL_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [answers, view]);
  useEffect(() => {
    if (isGone) Marking.forget(id).catch(() => undefined);
  }, [isGone]);
  /** An equal view keeps the same object, so that nothing is worked out again. */
  const show = (latest: ContestView): void =>
    setView((before) => (JSON.stringify(before) === JSON.stringify(latest) ? before : latest));

  if (error && (isGone || !view))
    return <ErrorPage title={t('This contest cannot be opened')} reason={errorText(error)} />;
  if (!view) return <MessagePage quiet title={t('Opening the contest…')} />;
  return (
    <div class={isProjecting ? 'contest-page projecting' : 'contest-page'}>
      <Header />
      {view.isHost ? (
        <HostPage view={view} isProjecting={isProjecting} onChange={show} />
      ) : (
        <EntrantPage view={view} />
      )}
      <Banners>{error && <Banner>{errorText(error)}</Banner>}</Banners>
    </div>
  );
}

function EntrantPage({ view }: { readonly view: ContestView }): JSX.Element {
  const { id, open, expiresAt } = view;
  const name = shownContestName(view.name);
  const entry = view.entries.at(-1);
  useTitle(name);
  useEffect(() => rememberContest(view), [id]);
  return (
    <main class="for-entrant stack">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <p role="status">
        {open
          ? t('Write your bot in the lab, and press Hand in there. The code is filled in for you.')
          : t('The contest is closed, so it takes no more entries.')}
      </p>
      <Link href="/bots" class="button primary large">
        {t('Open the bot lab')}
      </Link>
      {entry && (
        <section class="card" aria-label={t('Your entry')}>
          <h2>{tRich('Your entry, as {name}', { name: <bdi>{entry.name}</bdi> })}</h2>
          <p class="hint">{contestText({ key: 'handed-in-at', time: entry.handedInAt })}</p>
          <Source key={entry.id} bot={entry} load={() => fetchSource(id, entry.id)} />
        </section>
      )}
      <p class="hint">{contestText({ key: 'kept-until', time: expiresAt })}</p>
    </main>
  );
}

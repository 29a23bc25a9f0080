import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Link, Redirect, useParams } from 'wouter-preact';
import { pluralise, minutesAndSeconds } from '../../shared/text/words.ts';
import { playSound } from '../browser/sounds.ts';
import { MatchFacts } from '../match/MatchFacts.tsx';
import { Header } from '../page/Header.tsx';
import { ErrorPage, MessagePage } from '../page/MessagePage.tsx';
import { ProjectorButton, useProjecting } from '../page/projector.tsx';
import { useTitle } from '../page/title.ts';
import { Banner, Banners } from '../ui/Banner.tsx';
import { useInterval } from '../ui/hooks.ts';
import { errorText } from '../ui/text.ts';
import { HostControls } from './HostControls.tsx';
import { HowToJoin } from './HowToJoin.tsx';
import { JoinForm } from './JoinForm.tsx';
import { OwnStanding } from './OwnStanding.tsx';
import { Podium, Results } from './Results.tsx';
import { type ArenaProps, useArena } from './session.ts';
import { Standings } from './Standings.tsx';
import { Wall } from './Wall.tsx';

export function ArenaScreen(): JSX.Element {
  const { id } = useParams<{ id: string }>();
  const session = useArena(id);
  const [view, refusal] = [session.view.value, session.refusal.value];
  const next = view?.you?.room;
  useEffect(() => {
    if (next && next !== session.lastMatch) playSound('joined');
  }, [next]);
  if (refusal) return <ErrorPage title="This arena cannot be opened" reason={errorText(refusal)} />;
  if (next && next !== session.lastMatch) return <Redirect href={`/r/${next}`} replace />;
  return (
    <>
      {view ? (
        <Arena session={session} view={view} />
      ) : (
        <MessagePage quiet title="Opening the arena…" />
      )}
      <Banners>{session.offline.value && <Banner>Connection lost. Reconnecting…</Banner>}</Banners>
    </>
  );
}

function Arena({ session, view }: ArenaProps): JSX.Element {
  const { name, phase, you, isHost, count, closing } = view;
  // Active entrants do not get the wall of live boards, because a whole class may share one slow
  // network.
  const showsWall = isHost || !you || you.resting || (closing && !you.room);
  useEffect(() => {
    session.connection.showWall(showsWall);
    return () => session.connection.showWall(false);
  }, [showsWall]);
  const projecting = useProjecting(true);
  useTitle(name);
  const props = { session, view };

  return (
    <div class={`arena-page ${phase}${projecting ? ' projecting' : ''}`}>
      <Header />
      <main>
        <div class="arena-title">
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <span class="hint">{pluralise(count, 'player')}</span>
          {phase !== 'finished' && (
            <strong role="timer" aria-label="Time left in the arena">
              <TimeLeft {...props} />
            </strong>
          )}
          <ProjectorButton />
        </div>
        <div class="own-part stack">
          {view.wasRemoved && <p class="card">The host has removed you from this arena.</p>}
          {you?.room && (
            <Link href={`/r/${you.room}`} class="button primary large">
              Back to your match
            </Link>
          )}
          <OwnStanding {...props} isInMatch={Boolean(you?.room)} />
          {isHost ? <HostControls {...props} /> : <JoinForm {...props} />}
        </div>
        <div class="stage stack">
          {phase === 'waiting' &&
            (you && !isHost ? <MatchFacts terms={view} /> : <HowToJoin view={view} />)}
          {phase === 'running' && (showsWall ? <Wall {...props} /> : <MatchFacts terms={view} />)}
          {phase === 'finished' && (
            <>
              <Podium view={view} />
              <Results {...props} />
            </>
          )}
        </div>
        <div class="table-part stack">
          <Standings {...props} />
          {phase === 'running' && showsWall && !closing && <HowToJoin view={view} />}
        </div>
      </main>
    </div>
  );
}

function TimeLeft({ session, view }: ArenaProps): JSX.Element {
  useInterval(500);
  if (view.closing) return <>Time is up</>;
  const time = minutesAndSeconds(session.msLeft(view));
  return <>{view.phase === 'running' && view.endsAt === null ? `Paused at ${time}` : time}</>;
}

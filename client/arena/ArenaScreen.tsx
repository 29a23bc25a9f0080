import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Link, Redirect, useParams } from 'wouter-preact';
import { isPaused } from '../../shared/protocol/arenas.ts';
import { t } from '../../shared/text/translate.ts';
import { playSound } from '../browser/sounds.ts';
import { MatchFacts } from '../match/MatchFacts.tsx';
import { Header } from '../page/Header.tsx';
import { ErrorPage, MessagePage } from '../page/MessagePage.tsx';
import { ProjectorButton, useProjecting } from '../page/projector.tsx';
import { useTitle } from '../page/title.ts';
import { Banner, Banners } from '../ui/Banner.tsx';
import { errorText } from '../ui/text.ts';
import { HostControls } from './HostControls.tsx';
import { HowToJoin } from './HowToJoin.tsx';
import { JoinForm } from './JoinForm.tsx';
import { OwnStanding } from './OwnStanding.tsx';
import { Podium, Results } from './Results.tsx';
import { arenaText } from './sentences.ts';
import { type ArenaProps, useArena } from './session.ts';
import { shownArenaName } from './shown-name.ts';
import { Standings } from './Standings.tsx';
import { TimeLeft } from './TimeLeft.tsx';
import { Wall } from './Wall.tsx';

export function ArenaScreen(): JSX.Element {
  const { id } = useParams<{ id: string }>();
  const session = useArena(id);
  const [view, refusal] = [session.view.value, session.refusal.value];
  const reason = session.offlineReason.value;
  const next = view?.you?.room;
  const isOnPause = view !== null && isPaused(view);
  const wasOnPause = useRef(false);
  // Whoever left their match during a pause is taken back when its clock starts again.
  if (wasOnPause.current && !isOnPause) session.lastMatch = null;
  wasOnPause.current = isOnPause;
  useEffect(() => {
    if (next && next !== session.lastMatch) playSound('joined');
  }, [next]);
  if (refusal)
    return <ErrorPage title={t('This arena cannot be opened')} reason={errorText(refusal)} />;
  if (next && next !== session.lastMatch) return <Redirect href={`/r/${next}`} replace />;
  return (
    <>
      {view ? (
        <Arena session={session} view={view} />
      ) : (
        <MessagePage quiet title={t('Opening the arena…')} />
      )}
      <Banners>
        {session.offline.value && (
          <Banner>
            {reason
              ? arenaText(reason, { key: 'still-trying' })
              : arenaText({ key: 'reconnecting' })}
          </Banner>
        )}
      </Banners>
    </>
  );
}

function Arena({ session, view }: ArenaProps): JSX.Element {
  const { phase, you, isHost, count, closing } = view;
  const name = shownArenaName(view.name);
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
          <span class="hint">
            {t('{count, plural, one {# player} other {# players}}', { count })}
          </span>
          {phase !== 'finished' && (
            <strong role="timer" aria-label={t('Time left in the arena')}>
              <TimeLeft {...props} />
            </strong>
          )}
          <ProjectorButton />
        </div>
        <div class="own-part stack">
          {view.wasRemoved && <p class="card">{t('The host has removed you from this arena.')}</p>}
          {you?.room && (
            <Link href={`/r/${you.room}`} class="button primary large">
              {t('Back to your match')}
            </Link>
          )}
          {view.heldUntil !== null && !closing && (
            <p class="card" role="status">
              {arenaText({ key: 'pairing-held', until: view.heldUntil })}
            </p>
          )}
          <OwnStanding {...props} isInMatch={Boolean(you?.room)} />
          {isHost ? <HostControls {...props} /> : <JoinForm {...props} />}
        </div>
        <div class="stage stack">
          {phase === 'waiting' &&
            (!isHost && (you || !view.open) ? (
              <MatchFacts terms={view} />
            ) : (
              <HowToJoin view={view} />
            ))}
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
          {phase === 'running' && showsWall && !closing && (isHost || view.open) && (
            <HowToJoin view={view} />
          )}
        </div>
      </main>
    </div>
  );
}

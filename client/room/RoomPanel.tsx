import { LoaderCircle } from 'lucide-preact';
import type { JSX } from 'preact';
import { SIDES } from '../../shared/life/board.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { isDrafting } from '../../shared/protocol/views.ts';
import { t } from '../../shared/text/translate.ts';
import { lazyComponent } from '../browser/lazy-loading.tsx';
import { MatchFacts } from '../match/MatchFacts.tsx';
import { ScoreGraph } from '../match/ScoreGraph.tsx';
import { isOfflineMatch } from '../offline/ids.ts';
import { PlacingTools } from '../placing/PlacingTools.tsx';
import { NotificationObstacle } from '../players/Notifications.tsx';
import { ChallengeCard } from './Challenge.tsx';
import { BotOffer, Invite } from './Invite.tsx';
import { Remarks } from './Remarks.tsx';
import { ResultCard } from './ResultCard.tsx';
import { SeatActions } from './SeatActions.tsx';
import type { RoomBoardProps, RoomProps } from './session.ts';
import { StallingCard } from './StallingCard.tsx';
import { isSearching, openChallengeIn } from './status.ts';
import { VisitorCard } from './VisitorCard.tsx';

const ReplayControls = lazyComponent(
  async () => (await import('../replay/ReplayControls.tsx')).ReplayControls,
);
const ArenaCard = lazyComponent(async () => (await import('../arena/InRoom.tsx')).ArenaCard);

export function RoomPanel(props: RoomBoardProps): JSX.Element {
  const { session, view } = props;
  return (
    <>
      {/* A screen reader announces the result only if this region was there before it. */}
      <div class="result-slot" aria-live="polite">
        {view.phase === 'finished' && <ResultCard session={session} view={view} />}
      </div>
      <Cards {...props} />
      {isOfflineMatch(view.id) && (
        <p class="hint">
          {t('This match was begun offline. It is unrated, and kept only in this browser.')}
        </p>
      )}
      {view.you && view.days !== null && view.phase !== 'finished' && <NotificationObstacle />}
    </>
  );
}

function Cards({ session, view, editor, replay }: RoomBoardProps): JSX.Element {
  const standing = view.arena && <ArenaCard arena={view.arena} room={view} />;
  const challenge = openChallengeIn(view);
  const challengeCard = challenge && view.phase === 'waiting' && (
    <ChallengeCard session={session} view={view} challenge={challenge} />
  );
  if (editor && isDrafting(view)) {
    return (
      <>
        <PlacingTools editor={editor} />
        <StallingCard session={session} view={view} />
        {SIDES.some((side) => !view.seats[side]) ? (
          challengeCard || <EmptySeat session={session} view={view} />
        ) : (
          <MatchFacts terms={view} />
        )}
        {standing}
        <SeatActions session={session} view={view} />
        <Remarks session={session} view={view} />
      </>
    );
  }
  return (
    <>
      {view.phase !== 'finished' &&
        !view.you &&
        !view.arena &&
        (challengeCard || <VisitorCard session={session} view={view} />)}
      {standing}
      <Remarks session={session} view={view} />
      {replay ? (
        <ReplayControls playback={replay} room={isOfflineMatch(view.id) ? undefined : view.id} />
      ) : (
        <ScoreCard session={session} view={view} />
      )}
      {view.phase === 'finished' && !canRunEngine() && (
        <p class="hint">
          {t('The replay needs WebAssembly, which is turned off here, or too old.')}
        </p>
      )}
      {!replay && <MatchFacts terms={view} />}
    </>
  );
}

function EmptySeat({ session, view }: RoomProps): JSX.Element {
  if (isSearching(view)) {
    return (
      <section class="card flat-if-cramped">
        <h2 class="row hide-if-cramped">
          <LoaderCircle class="spinner" size={18} /> {t('Looking for an opponent')}
        </h2>
        {session.search.isAlone.value && (
          <p class="hint">{t('Nobody else is looking just now.')}</p>
        )}
        <BotOffer session={session} view={view} />
      </section>
    );
  }
  return (
    <section class="card hide-if-cramped" aria-label={t('Invite a friend')}>
      <h2>{t('Invite a friend')}</h2>
      <Invite view={view} />
      <BotOffer session={session} view={view} />
    </section>
  );
}

function ScoreCard({ session, view }: RoomProps): JSX.Element | null {
  const samples = session.state.scores.value;
  if (samples.length < (view.phase === 'running' ? 1 : 2)) return null;
  return (
    <section class="card">
      <h2>{view.settings.scoring === 'territory' ? t('Territory') : t('Live cells')}</h2>
      <ScoreGraph settings={view.settings} samples={samples} />
    </section>
  );
}

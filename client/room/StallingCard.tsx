import { Timer } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { otherSide, type Side } from '../../shared/life/board.ts';
import {
  FREE_AFTER_MS,
  HURRY_MS,
  isHurried,
  type PlacingView,
  type WaitingView,
} from '../../shared/protocol/views.ts';
import { t } from '../../shared/text/translate.ts';
import { seatNames } from '../match/labels.ts';
import { tRich } from '../ui/text.ts';
import { CommandButton } from './CommandButton.tsx';
import { useServerTime } from './Seats.tsx';
import { roomText } from './sentences.ts';
import type { RoomProps } from './session.ts';
import { claimObstacle, isAway } from './status.ts';

const HURRY_MINUTES = HURRY_MS / 60_000;

interface Props<Phase extends WaitingView | PlacingView> extends RoomProps<Phase> {
  readonly opponent: Side;
  readonly now: number;
}

/**
 * The remedies for an opponent who is absent or slow: free their seat, start a clock, or claim the
 * win.
 */
export function StallingCard({ session, view }: RoomProps<WaitingView | PlacingView>): JSX.Element {
  const now = useServerTime(session, 500);
  const shared = { session, opponent: otherSide(view.you ?? 'blue'), now };
  return (
    <div class="card stalling">
      {view.phase === 'waiting' ? (
        <FreeSeat {...shared} view={view} />
      ) : (
        <>
          <Hurry {...shared} view={view} />
          <Claim {...shared} view={view} />
        </>
      )}
    </div>
  );
}

function awayText(view: WaitingView | PlacingView, side: Side): ComponentChildren {
  return tRich('{name} is away.', { name: <bdi>{seatNames(view)[side]}</bdi> });
}

function FreeSeat({ session, view, opponent, now }: Props<WaitingView>): JSX.Element | null {
  const since = view.seats[opponent]?.goneSince ?? null;
  if (since === null || view.challenge || !isAway(view.seats[opponent], now)) return null;
  const left = since + FREE_AFTER_MS - now;
  return (
    <div class="row">
      <p class="grow">
        {awayText(view, opponent)} {left > 0 && roomText({ key: 'can-free-in', ms: left })}
      </p>
      {left <= 0 && (
        <CommandButton session={session} command={{ type: 'free', side: opponent }}>
          {t('Free their seat')}
        </CommandButton>
      )}
    </div>
  );
}

function Claim({ session, view, opponent, now }: Props<PlacingView>): JSX.Element | null {
  if (view.claimAt === null || !isAway(view.seats[opponent], now)) return null;
  const obstacle = claimObstacle(view.claimAt, session.draft.lock.value === 'locked', now);
  return (
    <div class="row">
      <p class="grow">
        {awayText(view, opponent)} {obstacle && roomText(obstacle)}
      </p>
      {!obstacle && (
        <CommandButton session={session} command={{ type: 'claim' }} primary>
          {t('Claim the win')}
        </CommandButton>
      )}
    </div>
  );
}

function Hurry({ session, view, opponent }: Props<PlacingView>): JSX.Element | null {
  const lockedIn = session.draft.lock.value === 'locked';
  if (isHurried(view)) {
    return (
      <p role="alert">
        {roomText({ key: lockedIn ? 'hurrying-opponent' : 'hurrying-you', minutes: HURRY_MINUTES })}
      </p>
    );
  }
  if (!lockedIn || view.deadline !== null || view.pause || view.seats[opponent]?.bot) return null;
  return (
    <div class="row">
      <p class="grow">{t('Waiting too long?')}</p>
      <CommandButton session={session} command={{ type: 'hurry', round: view.round }}>
        <Timer />{' '}
        {t('{minutes, plural, one {Start a #-minute clock} other {Start a #-minute clock}}', {
          minutes: HURRY_MINUTES,
        })}
      </CommandButton>
    </div>
  );
}

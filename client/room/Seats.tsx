import { Lock, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Side, SIDES } from '../../shared/life/board.ts';
import { ratingText } from '../../shared/players/ratings.ts';
import type { View } from '../../shared/protocol/views.ts';
import { minutesAndSeconds, numberText, roughDuration } from '../../shared/text/quantities.ts';
import { t } from '../../shared/text/translate.ts';
import { playSound } from '../browser/sounds.ts';
import { PlayerName, RoundCount } from '../match/ScoreBar.tsx';
import { useInterval } from '../ui/hooks.ts';
import { type RoomMessage, roomText } from './sentences.ts';
import type { RoomProps, RoomSession } from './session.ts';
import { isSeries, roomNames, seatStatus } from './status.ts';

const LOW_SECONDS = 15;
const HOUR_MS = 60 * 60_000;

interface Props extends RoomProps {
  /** The round that the board shows. */
  readonly round: number;
}

/** The two seats' names and statuses, with the round and the clock between them. */
export function Seats({ session, view, round }: Props): JSX.Element {
  const now = useServerTime(session, 250);
  const names = roomNames(view);
  return (
    <>
      {SIDES.map((side) => (
        <PlayerName key={side} side={side} name={names[side]}>
          {view.rated && view.phase !== 'finished' && view.seats[side]?.rating && (
            <span class="hint">{ratingText(view.seats[side].rating)}</span>
          )}
          <SeatStatus status={seatStatus(view, side, now)} />
          {view.seats[side]?.locked && <Lock size={15} role="img" aria-label={t('locked in')} />}
          {view.phase === 'finished' && view.result.winner === side && (
            <Trophy size={16} role="img" aria-label={t('winner')} />
          )}
        </PlayerName>
      ))}
      <div class="middle">
        <RoundCount round={round} settings={view.settings} />
        {view.phase === 'placing' && view.pause && <span class="clock">{t('Paused')}</span>}
        {view.phase === 'placing' && view.deadline !== null && (
          <Clock ms={view.deadline - now} isOwnMove={view.draft?.locked === false} />
        )}
      </div>
    </>
  );
}

function SeatStatus({ status }: { readonly status: RoomMessage | null }): JSX.Element {
  return (
    <span class="hint" data-status={status?.key}>
      {status && roomText(status)}
    </span>
  );
}

/** `isOwnMove` is set while the viewer has yet to lock in. */
function Clock({
  ms,
  isOwnMove,
}: {
  readonly ms: number;
  readonly isOwnMove: boolean;
}): JSX.Element {
  const low = ms <= LOW_SECONDS * 1000;
  const isUrgent = low && isOwnMove;
  useEffect(() => {
    if (isUrgent) playSound('hurry');
  }, [isUrgent]);
  return (
    <>
      <span class={low ? 'clock low' : 'clock'} role="timer" aria-label={t('Time to place')}>
        {ms < HOUR_MS ? minutesAndSeconds(ms) : roughDuration(ms)}
      </span>
      {isUrgent && (
        <span class="unseen" role="alert">
          {t('Under {seconds, plural, one {# second} other {# seconds}} left to place.', {
            seconds: LOW_SECONDS,
          })}
        </span>
      )}
    </>
  );
}

/** The score over a chain of rematches, in which a draw is worth a half. */
export function SeriesScore({ view }: { readonly view: View }): JSX.Element | null {
  const { series, you } = view;
  if (!isSeries(view)) return null;
  const points = (side: Side): string => numberText(series[side] + series.draws / 2);
  const name = (side: Side): JSX.Element => (
    <bdi>{side === you ? t('You') : roomNames(view)[side]}</bdi>
  );
  return (
    <p class="hint series-score" data-testid="series">
      <span>{t('Series:')}</span> {name('blue')} <b>{`${points('blue')}–${points('orange')}`}</b>{' '}
      {name('orange')}
    </p>
  );
}

/** The time by the server's clock. The component is rendered again every `ms`. */
export function useServerTime(session: RoomSession, ms: number): number {
  useInterval(ms);
  return session.now();
}

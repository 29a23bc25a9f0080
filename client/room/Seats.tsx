import { Lock, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Side, SIDES } from '../../shared/life/board.ts';
import { ratingText } from '../../shared/players/ratings.ts';
import { namesOf, type View } from '../../shared/protocol/views.ts';
import { minutesAndSeconds, roughly } from '../../shared/text/words.ts';
import { playSound } from '../browser/sounds.ts';
import { PlayerName, RoundCount } from '../match/ScoreBar.tsx';
import { useInterval } from '../ui/hooks.ts';
import type { RoomProps, RoomSession } from './session.ts';

const LOW_SECONDS = 15;
const HOUR_MS = 60 * 60_000;

function remarkOn(view: View, side: Side, now: number): string {
  const seat = view.seats[side];
  if (!seat) return 'empty';
  if (side === view.you) return 'you';
  if (view.phase === 'finished' && !view.you) return '';
  if (seat.bot) return view.phase === 'placing' && !seat.locked ? 'thinking' : '';
  if (isAway(seat.goneSince, now)) return view.days ? '' : 'away';
  return seat.program ? 'program' : 'here';
}

interface Props extends RoomProps {
  /** The round that the board shows. */
  readonly round: number;
}

/** Who sits where, and between them the clock. */
export function Seats({ session, view, round }: Props): JSX.Element {
  const now = useServerTime(session, 250);
  const names = namesOf(view);
  return (
    <>
      {SIDES.map((side) => (
        <PlayerName key={side} side={side} name={names[side]}>
          {view.rated && view.phase !== 'finished' && view.seats[side]?.rating && (
            <span class="hint">{ratingText(view.seats[side].rating)}</span>
          )}
          <span class="hint" data-remark={remarkOn(view, side, now)}>
            {remarkOn(view, side, now)}
          </span>
          {view.seats[side]?.locked && <Lock size={15} role="img" aria-label="locked in" />}
          {view.phase === 'finished' && view.result.winner === side && (
            <Trophy size={16} role="img" aria-label="winner" />
          )}
        </PlayerName>
      ))}
      <div class="middle">
        <RoundCount round={round} settings={view.settings} />
        {view.phase === 'placing' && view.deadline !== null && (
          <Clock ms={view.deadline - now} mine={view.draft?.locked === false} />
        )}
      </div>
    </>
  );
}

/** `mine` is set while the viewer has yet to lock in. */
function Clock({ ms, mine }: { readonly ms: number; readonly mine: boolean }): JSX.Element {
  const low = ms <= LOW_SECONDS * 1000;
  const pressed = low && mine;
  useEffect(() => {
    if (pressed) playSound('hurry');
  }, [pressed]);
  return (
    <>
      <span class={low ? 'clock low' : 'clock'} role="timer" aria-label="Time to place">
        {ms < HOUR_MS ? minutesAndSeconds(ms) : roughly(ms)}
      </span>
      {pressed && (
        <span class="unseen" role="alert">
          Under {LOW_SECONDS} seconds left to place.
        </span>
      )}
    </>
  );
}

/** The score over a chain of rematches, in which a draw is worth a half. */
export function SeriesScore({ view }: { readonly view: View }): JSX.Element | null {
  const { series, you } = view;
  if (view.arena || series.blue + series.orange + series.draws === 0) return null;
  const name = (side: Side): JSX.Element => <bdi>{side === you ? 'You' : namesOf(view)[side]}</bdi>;
  return (
    <p class="hint series-score" data-testid="series">
      <span>Series:</span> {name('blue')}{' '}
      <b>{`${series.blue + series.draws / 2}–${series.orange + series.draws / 2}`}</b>{' '}
      {name('orange')}
    </p>
  );
}

/** Presence trails by up to a second, and a reload is no absence. */
const AWAY_AFTER_MS = 2500;

/** The time by the server's clock. The component is rendered again every `ms`. */
export function useServerTime(session: RoomSession, ms: number): number {
  useInterval(ms);
  return session.now();
}

export function isAway(goneSince: number | null, now: number): boolean {
  return goneSince !== null && now - goneSince > AWAY_AFTER_MS;
}

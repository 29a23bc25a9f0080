import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import type { HeldSeat } from '../../shared/protocol/players.ts';
import { Banner } from '../ui/Banner.tsx';
import './match-reminder.css';

/** Rooms' ids. It outlives the screen, as each has a header of its own. */
const dismissed = signal<readonly string[]>([]);

/** Null if nothing is lost by staying away. */
function warningOf({ phase, days, rated, settings, needsYou }: HeldSeat): string | null {
  if (days !== null || phase === 'finished') return null;
  if (phase === 'waiting') return needsYou ? 'Your opponent has sat down.' : null;
  if (rated) return 'Your rated match goes on, and staying away loses it.';
  return settings.seconds === null ? null : 'Your match goes on, and so does its clock.';
}

/** The way back to a live match, from a screen that does not list the player's seats. */
export function MatchReminder({
  seats,
}: {
  readonly seats: readonly HeldSeat[];
}): JSX.Element | null {
  const seat = seats.find((each) => !dismissed.value.includes(each.id) && warningOf(each));
  if (!seat) return null;
  return (
    <div class="left-match">
      <Banner onDismiss={() => (dismissed.value = [...dismissed.value, seat.id])}>
        <Link href={`/r/${seat.id}`}>
          {warningOf(seat)} <u>Back to the match</u>
        </Link>
      </Banner>
    </div>
  );
}

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import type { HeldSeat } from '../../shared/protocol/players.ts';
import { SENTENCE_GAP } from '../../shared/text/message.ts';
import { t } from '../../shared/text/translate.ts';
import { isChallengeToAnswer } from '../api/player.ts';
import { Banner } from '../ui/Banner.tsx';
import { type PageMessage, pageText } from './sentences.ts';

/**
 * The ids of the rooms whose reminders were dismissed. Each screen mounts its own header, so this
 * is kept outside it.
 */
const dismissed = signal<readonly string[]>([]);

export function dismissReminder(room: string): void {
  dismissed.value = [...dismissed.value, room];
}

/** Why the player should go back to a seat; null if nothing is lost by staying away. */
function reminderFor(seat: HeldSeat): PageMessage | null {
  const { phase, days, rated, settings, needsYou } = seat;
  if (days !== null || phase === 'finished' || isChallengeToAnswer(seat)) return null;
  if (phase === 'waiting') return needsYou ? { key: 'opponent-arrived' } : null;
  if (rated) return { key: 'rated-match-running' };
  return settings.seconds === null ? null : { key: 'timed-match-running' };
}

/** A banner that links back to a live match which the player has walked away from. */
export function MatchReminder({
  seats,
}: {
  readonly seats: readonly HeldSeat[];
}): JSX.Element | null {
  const seat = seats.find((each) => !dismissed.value.includes(each.id) && reminderFor(each));
  const reminder = seat && reminderFor(seat);
  if (!reminder) return null;
  return (
    <div class="match-reminder">
      <Banner onDismiss={() => dismissReminder(seat.id)}>
        <Link href={`/r/${seat.id}`}>
          {pageText(reminder)}
          {SENTENCE_GAP}
          <u>{t('Back to the match')}</u>
        </Link>
      </Banner>
    </div>
  );
}

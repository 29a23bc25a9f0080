// A challenge that came to nothing keeps its row until it is dismissed. One for each opponent is enough.
import { CHALLENGE_MS } from '../../shared/protocol/challenges.ts';
import type { HeldSeat } from '../../shared/protocol/players.ts';
import { isChallengeOver } from './status.ts';

function sentAt({ challenge, days }: HeldSeat): number {
  return (challenge?.expiresAt ?? 0) - CHALLENGE_MS[days === null ? 'live' : 'byDays'];
}

/** The challenger sits as blue, and the feed gives only their name. */
function opponentOf({ side, challenge, players }: HeldSeat): string | null | undefined {
  return side === 'blue' ? challenge?.player : players.blue;
}

/** If `seat` is a challenge that is over, the older ones with the same opponent that are over too. */
export function challengesHiddenBy(seat: HeldSeat, seats: readonly HeldSeat[]): HeldSeat[] {
  if (!isChallengeOver(seat)) return [];
  return seats.filter(
    (other) =>
      isChallengeOver(other) &&
      opponentOf(other) === opponentOf(seat) &&
      sentAt(other) < sentAt(seat),
  );
}

export function withoutOldChallenges(seats: readonly HeldSeat[]): HeldSeat[] {
  const hidden = new Set(seats.flatMap((seat) => challengesHiddenBy(seat, seats)));
  return seats.filter((seat) => !hidden.has(seat));
}

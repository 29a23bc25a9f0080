import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  challenges,
  dismissSeat,
  endedSeats,
  isChallengeToAnswer,
  ownArenas,
  ownSeats,
  serverTime,
} from '../api/player.ts';
import { ArenaListItem } from '../arena/ArenaListItem.tsx';
import { ChallengeBanner } from '../page/ChallengeBanner.tsx';
import { MatchLink } from '../players/MatchLink.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { useInterval } from '../ui/hooks.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { detailsText, homeText } from './sentences.ts';
import { seatAction, seatDetails } from './status.ts';

/**
 * Lists the player's challenges, the matches that ended without them, and their seats and arenas.
 * The server puts first the seats where it is the player's move.
 */
export function YourSeats(): JSX.Element {
  const ended = endedSeats.value;
  const seats = (ownSeats.value ?? []).filter(
    (seat) => !isChallengeToAnswer(seat) && !ended.some(({ id }) => id === seat.id),
  );
  const arenas = ownArenas.value.filter(({ isFinished }) => !isFinished);
  const [leaving, setLeaving] = useState<string | null>(null);
  const { attempt, error } = useAttempt();
  useInterval(10_000);
  const dismiss = (id: string): void => attempt(() => dismissSeat(id));
  const dismissButton = (id: string, label: string, asksFirst = false): JSX.Element => (
    <IconButton
      icon={X}
      label={label}
      quiet
      onClick={() => (asksFirst ? setLeaving(id) : dismiss(id))}
    />
  );
  return (
    <>
      {challenges.value.map((seat) => (
        <ChallengeBanner key={seat.id} seat={seat} />
      ))}
      {ended.length + seats.length + arenas.length > 0 && (
        <section class="card your-seats" aria-label="Your rooms">
          <h2>{seats.at(0)?.needsYou ? 'Your move' : 'Your rooms'}</h2>
          <ErrorLine error={error} />
          <ul class="match-list">
            {ended.map((seat) => (
              <MatchLink
                key={seat.id}
                id={seat.id}
                players={seat.players}
                details="It ended while you were away"
                action="See"
                urgent
              >
                {dismissButton(seat.id, 'Mark as seen')}
              </MatchLink>
            ))}
            {seats.map((seat) => {
              const action = seatAction(seat);
              return (
                <MatchLink
                  key={seat.id}
                  id={seat.id}
                  players={{
                    ...seat.players,
                    orange: seat.players.orange ?? seat.challenge?.name ?? null,
                  }}
                  details={detailsText(seatDetails(seat, serverTime()))}
                  action={action ? homeText(action) : undefined}
                  urgent={seat.needsYou}
                >
                  {seat.phase === 'waiting' &&
                    dismissButton(seat.id, 'Leave this room', seat.locked && action !== null)}
                </MatchLink>
              );
            })}
            {arenas.map((arena) => (
              <ArenaListItem key={arena.id} arena={arena} />
            ))}
          </ul>
        </section>
      )}
      {leaving && (
        <Confirm
          title="Leave this room?"
          action="Leave"
          onConfirm={() => dismiss(leaving)}
          onClose={() => setLeaving(null)}
        >
          The move that you locked in is cleared.
        </Confirm>
      )}
    </>
  );
}

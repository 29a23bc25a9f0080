import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HeldSeat } from '../../shared/protocol/players.ts';
import { t } from '../../shared/text/translate.ts';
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
import { UnseenMatchLink } from '../players/PlayedMatchLink.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { useInterval } from '../ui/hooks.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { challengesHiddenBy, withoutOldChallenges } from './old-challenges.ts';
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
  const [leaving, setLeaving] = useState<HeldSeat | null>(null);
  const { attempt, error } = useAttempt();
  useInterval(10_000);
  // The hidden challenges go too, or the next of them would take the row's place.
  const dismiss = (seat: HeldSeat): void =>
    attempt(async () => {
      for (const { id } of [...challengesHiddenBy(seat, seats), seat]) await dismissSeat(id);
    });
  const dismissButton = (seat: HeldSeat, label: string, asksFirst = false): JSX.Element => (
    <IconButton
      icon={X}
      label={label}
      quiet
      onClick={() => (asksFirst ? setLeaving(seat) : dismiss(seat))}
    />
  );
  return (
    <>
      {challenges.value.map((seat) => (
        <ChallengeBanner key={seat.id} seat={seat} />
      ))}
      {ended.length + seats.length + arenas.length > 0 && (
        <section class="card your-seats" aria-label={t('Your rooms')}>
          <h2>{seats.at(0)?.needsYou ? t('Your move') : t('Your rooms')}</h2>
          <ErrorLine error={error} />
          <ul class="match-list">
            {ended.map((seat) => (
              <UnseenMatchLink key={seat.id} id={seat.id} players={seat.players}>
                {dismissButton(seat, t('Mark as seen'))}
              </UnseenMatchLink>
            ))}
            {withoutOldChallenges(seats).map((seat) => {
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
                    dismissButton(seat, t('Leave this room'), seat.locked && action !== null)}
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
          title={t('Leave this room?')}
          action={t('Leave')}
          onConfirm={() => dismiss(leaving)}
          onClose={() => setLeaving(null)}
        >
          {t('The move that you locked in is cleared.')}
        </Confirm>
      )}
    </>
  );
}

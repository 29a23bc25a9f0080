import type { JSX } from 'preact';
import { otherSide } from '../../../shared/life/board.ts';
import type { HeldSeat } from '../../../shared/protocol/players.ts';
import { capitalised, roughly } from '../../../shared/text/words.ts';
import { heldSeats, ownArenas, serverTime } from '../../browser/player.ts';
import { joinDetails, MatchLink } from '../../players/MatchLink.tsx';
import { useTicks } from '../../ui/use-ticks.ts';
import { ArenaLine } from './ArenaLine.tsx';

function actionOf({ phase, needsYou }: HeldSeat): string {
  if (phase === 'running') return 'Watch';
  if (!needsYou) return 'Waiting';
  return { waiting: 'Start', placing: 'Your move', finished: 'Rematch?' }[phase];
}

function stateOf({ phase, needsYou, round, settings, players, side }: HeldSeat): string | false {
  if (phase === 'finished') return needsYou ? 'You are offered a rematch' : 'You offered a rematch';
  if (phase !== 'waiting') return settings.rounds > 1 && `Round ${round} of ${settings.rounds}`;
  return players[otherSide(side)] === null ? 'Nobody has joined yet' : 'Your opponent has sat down';
}

/** Every seat that the player holds, with those that need them first, and their arenas. */
export function YourSeats(): JSX.Element | null {
  const seats = heldSeats.value ?? [];
  const arenas = ownArenas.value.filter(({ isFinished }) => !isFinished);
  useTicks(10_000);
  if (seats.length + arenas.length === 0) return null;
  const title = seats.at(0)?.needsYou ? 'Your move' : 'Your rooms';
  return (
    <section class="card your-seats" aria-label="Your rooms">
      <h2>{title}</h2>
      <ul class="match-list">
        {seats.map((seat) => (
          <MatchLink
            key={seat.id}
            id={seat.id}
            players={seat.players}
            details={joinDetails(
              stateOf(seat),
              seat.deadline !== null && `${roughly(seat.deadline - serverTime())} left`,
              seat.rated ? 'Rated' : capitalised(seat.settings.mode),
              seat.days !== null && 'by days',
            )}
            action={actionOf(seat)}
            urgent={seat.needsYou}
          />
        ))}
        {arenas.map((arena) => (
          <ArenaLine key={arena.id} arena={arena} />
        ))}
      </ul>
    </section>
  );
}

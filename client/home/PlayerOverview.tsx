import { Bot, CalendarDays, UserRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { LADDER, rungOf } from '../../shared/bots/bot.ts';
import { otherSide } from '../../shared/life/board.ts';
import { nextLevel, ratingText } from '../../shared/players/ratings.ts';
import type { HeldSeat, Profile } from '../../shared/protocol/players.ts';
import { capitalised, roughly } from '../../shared/text/words.ts';
import { ownArenas, ownSeats, player, serverTime } from '../api/player.ts';
import { ArenaListItem } from '../arena/ArenaListItem.tsx';
import { joinDetails, MatchLink } from '../players/MatchLink.tsx';
import { todaysStars } from '../puzzles/progress.ts';
import { Stars } from '../puzzles/Stars.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { useInterval } from '../ui/hooks.ts';
import { useBotMatch } from './bot-match.ts';
import { Tile } from './Tiles.tsx';

/** What a returning player sees first. `onKnown` is told once it has its full height. */
export function PlayerOverview({ onKnown }: { readonly onKnown: () => void }): JSX.Element | null {
  const me = player.value;
  const isKnown = ownSeats.value !== null;
  useLayoutEffect(() => {
    if (isKnown) onKnown();
  }, [isKnown]);
  if (!me) return null;
  return (
    <>
      <YourSeats />
      <Progress me={me} />
    </>
  );
}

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
  const seats = ownSeats.value ?? [];
  const arenas = ownArenas.value.filter(({ isFinished }) => !isFinished);
  useInterval(10_000);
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
          <ArenaListItem key={arena.id} arena={arena} />
        ))}
      </ul>
    </section>
  );
}

/** Where a player stands, and what to try next. */
export function Progress({ me }: { readonly me: Profile }): JSX.Element {
  const playBot = useBotMatch();
  const { attempt, busy, error } = useAttempt();
  const level = nextLevel(me.levelBeaten);
  const play = (): void => attempt(() => playBot('campaign', level));
  return (
    <section class="home-tiles" aria-label="Your progress">
      <Link href="/me" class="home-tile">
        <Tile
          icon={UserRound}
          title={me.rating.matches > 0 ? `Rated ${ratingText(me.rating)}` : 'Not rated yet'}
        >
          <bdi>{me.name}</bdi>
        </Tile>
      </Link>
      <button class="home-tile" aria-busy={busy} onClick={play}>
        <Tile icon={Bot} title={`Beat level ${rungOf(level)}`}>
          {me.levelBeaten === LADDER.length ? 'Once more: it is the top' : 'Your next level'}
        </Tile>
      </button>
      <Link href="/puzzles/daily" class="home-tile">
        <Tile icon={CalendarDays} title="Today’s puzzle">
          <Stars count={todaysStars()} />
        </Tile>
      </Link>
      <ErrorLine error={error} />
    </section>
  );
}

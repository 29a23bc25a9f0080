import { Bot, CalendarDays, UserRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { LADDER, rungOf } from '../../../shared/bots/bot.ts';
import { nextLevel, ratingText } from '../../../shared/players/ratings.ts';
import type { Profile } from '../../../shared/protocol/players.ts';
import { todaysStars } from '../../puzzles/progress.ts';
import { Stars } from '../../puzzles/Stars.tsx';
import { ErrorLine, useAttempt } from '../../ui/Form.tsx';
import { useBotMatch } from './bot-match.ts';
import { Tile } from './Tile.tsx';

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

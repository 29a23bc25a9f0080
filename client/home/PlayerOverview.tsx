import { CalendarDays, UserRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { ratingText } from '../../shared/players/ratings.ts';
import type { Profile } from '../../shared/protocol/players.ts';
import { t } from '../../shared/text/translate.ts';
import { ownSeats, player } from '../api/player.ts';
import { Streak } from '../puzzles/Streak.tsx';
import { todaysStars } from '../puzzles/progress.ts';
import { Stars } from '../puzzles/Stars.tsx';
import { Tile } from './Tiles.tsx';
import { YourSeats } from './YourSeats.tsx';

/** A returning player's seats and progress. `onLoaded` is called once the seats have loaded. */
export function PlayerOverview({
  onLoaded,
}: {
  readonly onLoaded: () => void;
}): JSX.Element | null {
  const me = player.value;
  const isKnown = ownSeats.value !== null;
  useLayoutEffect(() => {
    if (isKnown) onLoaded();
  }, [isKnown]);
  if (!me) return null;
  return (
    <>
      <YourSeats />
      <Progress me={me} />
    </>
  );
}

/** Tiles for the player's rating and the daily puzzle. */
function Progress({ me }: { readonly me: Profile }): JSX.Element {
  const rating = ratingText(me.rating);
  return (
    <section class="home-tiles" aria-label={t('Your progress')}>
      <Link href="/me" class="home-tile">
        <Tile
          icon={UserRound}
          title={me.rating.matches > 0 ? t('Rated {rating}', { rating }) : t('Not rated yet')}
        >
          <bdi>{me.name}</bdi>
        </Tile>
      </Link>
      <Link href="/puzzles/daily" class="home-tile">
        <Tile icon={CalendarDays} title={t('Today’s puzzle')}>
          <Stars count={todaysStars()} /> <Streak />
        </Tile>
      </Link>
    </section>
  );
}

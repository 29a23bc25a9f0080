import { Bot, CalendarDays, UserRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { LADDER, levelNumber } from '../../shared/bots/bot.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { nextLevel, ratingText } from '../../shared/players/ratings.ts';
import type { Profile } from '../../shared/protocol/players.ts';
import { t } from '../../shared/text/translate.ts';
import { ownSeats, player } from '../api/player.ts';
import { Streak } from '../puzzles/Streak.tsx';
import { todaysStars } from '../puzzles/progress.ts';
import { Stars } from '../puzzles/Stars.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { rememberedChoices } from './choices.ts';
import { useBotMatch } from './start-match.ts';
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

/** Tiles for the player's rating, their next level and the daily puzzle. */
function Progress({ me }: { readonly me: Profile }): JSX.Element {
  const playBot = useBotMatch();
  const { attempt, busy, error } = useAttempt();
  const level = nextLevel(me.levelBeaten);
  const rating = ratingText(me.rating);
  const play = (): void =>
    attempt(() =>
      playBot(level, {
        settings: parseSettings({ mode: 'campaign' }),
        practice: rememberedChoices.read()?.practice,
      }),
    );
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
      <button class="home-tile" aria-busy={busy} onClick={play}>
        <Tile icon={Bot} title={t('Beat level {level}', { level: levelNumber(level) })}>
          {me.levelBeaten === LADDER.length ? t('Once more: it is the top') : t('Your next level')}
        </Tile>
      </button>
      <Link href="/puzzles/daily" class="home-tile">
        <Tile icon={CalendarDays} title={t('Today’s puzzle')}>
          <Stars count={todaysStars()} /> <Streak />
        </Tile>
      </Link>
      <ErrorLine error={error} />
    </section>
  );
}

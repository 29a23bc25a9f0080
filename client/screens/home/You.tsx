import { ListOrdered, UserRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { ratingText } from '../../../shared/players/ratings.ts';
import { player } from '../../browser/player.ts';

/** The ways to the player's own page, and to the best of the others. */
export function You(): JSX.Element {
  const me = player.value;
  return (
    <nav class="you" aria-label="Players">
      {me && (
        <Link href="/me" class="button">
          <UserRound /> <bdi>{me.name}</bdi>
          {me.rating.matches > 0 && <span class="hint">{ratingText(me.rating)}</span>}
        </Link>
      )}
      <Link href="/leaderboard" class="button">
        <ListOrdered /> Leaderboard
      </Link>
    </nav>
  );
}

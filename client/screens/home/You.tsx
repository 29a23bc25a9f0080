import { ListOrdered, Trophy, UserRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { ratingText } from '../../../shared/players/ratings.ts';
import { ownArenas, player } from '../../browser/player.ts';

/** The ways to the player's own page, to the best of the others, and back to an arena. */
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
      {ownArenas.value.map(({ id, name, isFinished }) => (
        <Link key={id} href={`/a/${id}`} class={isFinished ? 'button' : 'button primary'}>
          <Trophy /> <bdi>{name}</bdi> {isFinished && <span class="hint">results</span>}
        </Link>
      ))}
    </nav>
  );
}

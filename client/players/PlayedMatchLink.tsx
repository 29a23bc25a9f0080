import { ChartSpline, Flag } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { ratingChangeText } from '../../shared/players/ratings.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';
import type { PlayedMatch } from '../../shared/protocol/players.ts';
import { MiniBoard } from '../board/MiniBoard.tsx';
import { MODE_NAMES } from '../match/labels.ts';
import { dateText, joinDetails, MatchLink } from './MatchLink.tsx';
import { playersText } from './sentences.ts';
import { outcomeOf } from './status.ts';

/** An item in a player's history, with a link to the match's review. */
export function PlayedMatchLink({
  match,
  isOwn,
}: {
  readonly match: PlayedMatch;
  readonly isOwn: boolean;
}): JSX.Element {
  const { id, players, side, settings, ratings, endedAt, board } = match;
  const picture = useMemo(
    () =>
      board === null ? (
        <span class="mini-board no-round">
          <Flag />
        </span>
      ) : (
        <MiniBoard position={parseFrame(board)} />
      ),
    [board],
  );
  if (match.unseen)
    return (
      <MatchLink
        id={id}
        players={players}
        details="It ended while you were away"
        action="See"
        urgent
      />
    );
  const change = ratings?.[side];
  const kind = change ? `Rated, ${ratingChangeText(change)}` : MODE_NAMES[settings.mode];
  return (
    <MatchLink
      id={id}
      players={players}
      details={joinDetails(
        playersText(outcomeOf(match, isOwn)),
        kind,
        match.practice && 'Practice',
        dateText(endedAt),
        id === null && 'private',
      )}
      picture={picture}
    >
      {id !== null && board !== null && (
        <Link href={`/r/${id}/review?side=${side}`} class="button quiet review-link">
          <ChartSpline /> <span>Review</span>
        </Link>
      )}
    </MatchLink>
  );
}

import { ChartSpline } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { type Board, cellsOf, otherSide, type Side, SIDES } from '../../shared/life/board.ts';
import { ratingChangeText } from '../../shared/players/ratings.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';
import type { PlayedMatch } from '../../shared/protocol/players.ts';
import { capitalised } from '../../shared/text/words.ts';
import { dayOf, joinDetails, MatchLink } from './MatchLink.tsx';

function squaresOf(board: Board, side: Side): string {
  return cellsOf(board, side)
    .map(([x, y]) => `M${x} ${y}h1v1h-1z`)
    .join('');
}

function LastBoard({ frame }: { readonly frame: string | null }): JSX.Element {
  const picture = useMemo(() => {
    if (frame === null) return <svg class="last-board" aria-hidden="true" />;
    const { board, territory } = parseFrame(frame);
    return (
      <svg class="last-board" viewBox={`0 0 ${board.width} ${board.height}`} aria-hidden="true">
        {SIDES.map((side) => (
          <g key={side} class={side}>
            <path d={squaresOf(territory, side)} opacity={0.3} />
            <path d={squaresOf(board, side)} />
          </g>
        ))}
      </svg>
    );
  }, [frame]);
  return picture;
}

function outcomeOf(
  { result: { winner, reason, score }, side }: PlayedMatch,
  isOwn: boolean,
): string {
  const points = `${score[side]}–${score[otherSide(side)]}`;
  if (winner === null) return `A draw, ${points}`;
  const verb = winner === side ? 'won' : 'lost';
  return `${isOwn ? `You ${verb}` : capitalised(verb)} ${reason === 'score' ? points : `by ${reason}`}`;
}

/** A line of a history, with the way to its review. */
export function PlayedMatchLink({
  match,
  isOwn,
}: {
  readonly match: PlayedMatch;
  readonly isOwn: boolean;
}): JSX.Element {
  const { id, players, side, settings, ratings, endedAt, board } = match;
  const change = ratings?.[side];
  const kind = change ? `Rated, ${ratingChangeText(change)}` : capitalised(settings.mode);
  return (
    <MatchLink
      id={id}
      players={players}
      details={joinDetails(outcomeOf(match, isOwn), kind, dayOf(endedAt), id === null && 'private')}
      picture={<LastBoard frame={board} />}
    >
      {id !== null && board !== null && (
        <Link href={`/r/${id}/review?side=${side}`} class="button quiet review-link">
          <ChartSpline /> <span>Review</span>
        </Link>
      )}
    </MatchLink>
  );
}

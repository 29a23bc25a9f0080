import { ChartSpline, Flag } from 'lucide-preact';
import type { ComponentProps, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { ratingChangeText } from '../../shared/players/ratings.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';
import type { PlayedMatch } from '../../shared/protocol/players.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { MiniBoard } from '../board/MiniBoard.tsx';
import { MODE_NAMES } from '../match/labels.ts';
import { dateText, joinDetails, MatchLink } from './MatchLink.tsx';
import { playersText } from './sentences.ts';
import { outcomeOf } from './status.ts';

/** An item for a match that ended without the player. It does not give the result away. */
export function UnseenMatchLink(
  props: Pick<ComponentProps<typeof MatchLink>, 'id' | 'players' | 'children'>,
): JSX.Element {
  return (
    <MatchLink
      {...props}
      details={t('It ended while you were away')}
      action={tIn('the end of a match', 'See')}
      urgent
    />
  );
}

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
  if (match.unseen) return <UnseenMatchLink id={id} players={players} />;
  const change = ratings?.[side];
  const kind = change
    ? t('Rated, {change}', { change: ratingChangeText(change) })
    : MODE_NAMES[settings.mode];
  return (
    <MatchLink
      id={id}
      players={players}
      details={joinDetails(
        playersText(outcomeOf(match, isOwn)),
        kind,
        match.practice && t('Practice'),
        dateText(endedAt),
        id === null && tIn('a match', 'private'),
      )}
      picture={picture}
    >
      {id !== null && board !== null && (
        <Link href={`/r/${id}/review?side=${side}`} class="button quiet review-link">
          <ChartSpline /> <span>{t('Review')}</span>
        </Link>
      )}
    </MatchLink>
  );
}

import { ChartSpline, Repeat, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { otherSide, SIDES } from '../../shared/life/board.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { explainResult, resultHeadline } from '../../shared/match/result.ts';
import { isProvisional, ratingChangeText, ratingText } from '../../shared/players/ratings.ts';
import { type FinishedView, namesOf } from '../../shared/protocol/views.ts';
import { Swatch } from '../board/CellIcons.tsx';
import { CommandButton } from './CommandButton.tsx';
import type { RoomProps } from './session.ts';

export function ResultCard({ session, view }: RoomProps<FinishedView>): JSX.Element {
  const { result, settings, you } = view;
  const names = namesOf(view);
  // An arena's next match would start unseen behind a review.
  const hasTime = !(view.arena && you && session.sawPlay);
  return (
    <section class={`card result-card ${result.winner ?? ''}`} aria-label="Result">
      <h2>
        {result.winner && <Swatch side={result.winner} />}{' '}
        {you && result.winner === you ? 'You win!' : resultHeadline(result, names)}
      </h2>
      <p>{explainResult(result, settings, names)}</p>
      <RatingChanges view={view} />
      {!view.arena && <Rematch session={session} view={view} />}
      <div class="pairs">
        {view.round > 0 && canRunEngine() && hasTime && (
          <Link href={`/r/${view.id}/review${you ? `?side=${you}` : ''}`} class="button">
            <ChartSpline /> Review
          </Link>
        )}
        <Link href={view.arena ? `/a/${view.arena}` : '/'} class="button">
          {view.arena ? 'Standings' : 'New match'}
        </Link>
      </div>
    </section>
  );
}

/** Each is a link to the player. */
function RatingChanges({ view }: { readonly view: FinishedView }): JSX.Element | null {
  const { ratings, seats, you } = view;
  const own = you && ratings?.[you];
  if (!ratings) return null;
  return (
    <div class="rating-changes" role="group" aria-label="Ratings">
      {SIDES.map((side) => {
        const change = ratings[side];
        return (
          change && (
            <Link key={side} href={`/players/${seats[side]?.player}`} class="button">
              <Swatch side={side} />{' '}
              <bdi class="grow">{side === you ? 'You' : namesOf(view)[side]}</bdi>{' '}
              {ratingText(change.after)} <strong>{ratingChangeText(change)}</strong>
            </Link>
          )
        );
      })}
      {own && isProvisional(own.after) && (
        <p class="hint">The ? marks a provisional rating, which still moves fast.</p>
      )}
    </div>
  );
}

function Rematch({ session, view }: RoomProps<FinishedView>): JSX.Element | null {
  const { you, rematch, seats } = view;
  const names = namesOf(view);
  if (rematch.room)
    return (
      <Link href={`/r/${rematch.room}`} class="button primary">
        Go to the rematch
      </Link>
    );

  const asker = SIDES.find((side) => rematch.offers[side]);
  const offer = asker && (
    <p class="hint">
      <bdi>{names[asker]}</bdi> offers a rematch.
    </p>
  );
  if (!you) return offer ?? null;
  const opponent = otherSide(you);
  return (
    <>
      {asker === opponent && offer}
      <CommandButton
        session={session}
        command={{ type: asker === you ? 'withdraw' : 'rematch' }}
        primary={asker !== you}
      >
        {asker === you ? <X /> : <Repeat />}
        {asker === undefined ? 'Rematch' : asker === you ? 'Withdraw the offer' : 'Accept rematch'}
      </CommandButton>
      {asker === you && (
        <p class="hint">
          Rematch offered. Waiting for <bdi>{names[opponent]}</bdi>
          {seats[opponent]?.goneSince !== null && ', who has left the room'}. You will swap sides.
        </p>
      )}
    </>
  );
}

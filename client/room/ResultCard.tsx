import { ChartSpline, Repeat, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { otherSide, SIDES } from '../../shared/life/board.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { isProvisional, ratingChangeText, ratingText } from '../../shared/players/ratings.ts';
import { type FinishedView, namesOf } from '../../shared/protocol/views.ts';
import { Swatch } from '../board/CellIcons.tsx';
import { headlineOf, reasonOf } from '../match/status.ts';
import { CommandButton } from './CommandButton.tsx';
import { roomText } from './sentences.ts';
import type { RoomProps } from './session.ts';

export function ResultCard({ session, view }: RoomProps<FinishedView>): JSX.Element {
  const { result, settings, you } = view;
  const names = namesOf(view);
  // An entrant who has just played is offered no review, since their next match could start
  // unnoticed.
  const canReview = !(view.arena && you && session.state.sawMatchLive);
  return (
    <section class="card result-card" aria-label="Result">
      <h2>
        {result.winner && <Swatch side={result.winner} />}{' '}
        {you && result.winner === you ? 'You win!' : roomText(headlineOf(result, names))}
      </h2>
      <p>{roomText(reasonOf(result, settings, names))}</p>
      <RatingChanges view={view} />
      {!view.arena && <Rematch session={session} view={view} />}
      <div class="pairs">
        {view.round > 0 && canRunEngine() && canReview && (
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

/** Each side's change of rating, as a link to that player. */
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

  const offerer = SIDES.find((side) => rematch.offers[side]);
  const offer = offerer && (
    <p class="hint">
      <bdi>{names[offerer]}</bdi> offers a rematch.
    </p>
  );
  if (!you) return offer ?? null;
  const opponent = otherSide(you);
  return (
    <>
      {offerer === opponent && offer}
      <CommandButton
        session={session}
        command={{ type: offerer === you ? 'withdraw' : 'rematch' }}
        primary={offerer !== you}
      >
        {offerer === you ? <X /> : <Repeat />}
        {offerer === undefined
          ? 'Rematch'
          : offerer === you
            ? 'Withdraw the offer'
            : 'Accept rematch'}
      </CommandButton>
      {offerer === you && (
        <p class="hint">
          {seats[opponent]?.goneSince === null ? (
            <>
              Rematch offered. Waiting for <bdi>{names[opponent]}</bdi>. You will swap sides.
            </>
          ) : (
            <>
              Rematch offered. Waiting for <bdi>{names[opponent]}</bdi>, who has left the room. You
              will swap sides.
            </>
          )}
        </p>
      )}
    </>
  );
}

import { ChartSpline, ChevronsUp, Repeat, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import type { Level } from '../../shared/bots/bot.ts';
import { otherSide, SIDES } from '../../shared/life/board.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { headlineOf, reasonOf } from '../../shared/match/result-messages.ts';
import { isPractice } from '../../shared/match/test-runs.ts';
import { isProvisional, ratingChangeText, ratingText } from '../../shared/players/ratings.ts';
import type { FinishedView } from '../../shared/protocol/views.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { useNewRoom } from '../api/rooms.ts';
import { Swatch } from '../board/CellIcons.tsx';
import { seatNames } from '../match/labels.ts';
import { ChallengeButton } from '../players/ChallengeButton.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { tRich } from '../ui/text.ts';
import { CommandButton } from './CommandButton.tsx';
import { roomText } from './sentences.ts';
import type { RoomProps } from './session.ts';
import { levelAfter } from './status.ts';

export function ResultCard({ session, view }: RoomProps<FinishedView>): JSX.Element {
  const { result, settings, you } = view;
  const names = seatNames(view);
  const opponent = you && view.seats[otherSide(you)];
  const nextLevel = levelAfter(view);
  const ownChange = you && view.ratings?.[you];
  // An entrant who has just played is offered no review, since their next match could start
  // unnoticed.
  const canReview = !(view.arena && you && session.state.sawMatchLive);
  return (
    <section class="card result-card" aria-label={t('Result')}>
      <h2>
        {result.winner && <Swatch side={result.winner} />}{' '}
        {roomText(headlineOf(result, names, you))}
      </h2>
      <p>{roomText(reasonOf(result, settings, names, you))}</p>
      {isPractice(view) && <p class="hint">{t('Practice was on, so the forecast was live.')}</p>}
      <RatingChanges view={view} />
      {nextLevel && <NextLevel view={view} level={nextLevel} />}
      {!view.arena && <Rematch session={session} view={view} isMain={!nextLevel} />}
      {opponent?.player && opponent.goneSince !== null && you && (
        <ChallengeButton opponent={{ id: opponent.player, name: names[otherSide(you)] }} />
      )}
      <div class="pairs">
        {view.round > 0 && canRunEngine() && canReview && (
          <Link href={`/r/${view.id}/review${you ? `?side=${you}` : ''}`} class="button">
            <ChartSpline /> {tIn('a match’s review', 'Review')}
          </Link>
        )}
        <Link href={view.arena ? `/a/${view.arena}` : '/'} class="button">
          {view.arena ? t('Standings') : t('New match')}
        </Link>
      </div>
      {ownChange && isProvisional(ownChange.after) && (
        <p class="hint">{t('The ? marks a provisional rating, which still moves fast.')}</p>
      )}
    </section>
  );
}

/** Each side's change of rating, as a link to that player. */
function RatingChanges({ view }: { readonly view: FinishedView }): JSX.Element | null {
  const { ratings, seats, you } = view;
  if (!ratings) return null;
  return (
    <div class="rating-changes" role="group" aria-label={t('Ratings')}>
      {SIDES.map((side) => {
        const change = ratings[side];
        return (
          change && (
            <Link key={side} href={`/players/${seats[side]?.player}`} class="button">
              <Swatch side={side} />{' '}
              <bdi class="grow">{side === you ? t('You') : seatNames(view)[side]}</bdi>{' '}
              {ratingText(change.after)} <strong>{ratingChangeText(change)}</strong>
            </Link>
          )
        );
      })}
    </div>
  );
}

/** Starts a match against another level, on the same terms. */
function NextLevel({
  view,
  level,
}: {
  readonly view: FinishedView;
  readonly level: Level;
}): JSX.Element {
  const openRoom = useNewRoom();
  const { attempt, busy, error } = useAttempt();
  const { settings, forecast, testRuns, rated, days } = view;
  const start = view.start && 'shuffled';
  const play = (): Promise<void> =>
    openRoom({ ...settings, forecast, testRuns, rated, days, start, bots: { orange: level } });
  return (
    <>
      <button class="button primary" aria-busy={busy} onClick={() => attempt(play)}>
        <ChevronsUp /> {t('Next level')}
      </button>
      <ErrorLine error={error} />
    </>
  );
}

function Rematch({
  session,
  view,
  isMain,
}: RoomProps<FinishedView> & { readonly isMain: boolean }): JSX.Element | null {
  const { you, rematch, seats } = view;
  const names = seatNames(view);
  if (rematch.room)
    return (
      <Link href={`/r/${rematch.room}`} class={isMain ? 'button primary' : 'button'}>
        {t('Go to the rematch')}
      </Link>
    );

  const offerer = SIDES.find((side) => rematch.offers[side]);
  const offer = offerer && (
    <p class="hint">{tRich('{name} offers a rematch.', { name: <bdi>{names[offerer]}</bdi> })}</p>
  );
  if (!you) return offer ?? null;
  const opponent = otherSide(you);
  if (seats[opponent]?.deleted) return null;
  const name = <bdi>{names[opponent]}</bdi>;
  return (
    <>
      {offerer === opponent && offer}
      <CommandButton
        session={session}
        command={{ type: offerer === you ? 'withdraw' : 'rematch' }}
        primary={isMain && offerer !== you}
      >
        {offerer === you ? <X /> : <Repeat />}
        {offerer === undefined
          ? t('Rematch')
          : offerer === you
            ? t('Withdraw the offer')
            : t('Accept rematch')}
      </CommandButton>
      {offerer === you && (
        <p class="hint">
          {seats[opponent]?.goneSince === null
            ? tRich('Rematch offered. Waiting for {name}. You will swap sides.', { name })
            : tRich(
                'Rematch offered. Waiting for {name}, who has left the room. You will swap sides.',
                { name },
              )}
        </p>
      )}
    </>
  );
}

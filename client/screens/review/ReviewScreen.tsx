import './review.css';
import { ArrowLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link, useParams, useSearchParams } from 'wouter-preact';
import { otherSide, SIDES } from '../../../shared/life/board.ts';
import { fetchReplay } from '../../../shared/protocol/requests.ts';
import { keptReplay } from '../../browser/opened-replay.ts';
import { ROOT } from '../../browser/root.ts';
import { Header } from '../../page/Header.tsx';
import { useTitle } from '../../page/title.ts';
import { ErrorLine, useAttempt } from '../../ui/Form.tsx';
import { MatchReview, type Move } from './match-review.ts';
import { Retry } from './Retry.tsx';
import { Verdicts } from './Verdicts.tsx';

/** Reviews a room's match, or with no room the replay file that was open. */
export function ReviewScreen(): JSX.Element {
  const { id } = useParams<{ id?: string }>();
  const [review, setReview] = useState<MatchReview | null>(null);
  const { attempt, error } = useAttempt();
  const load = (): void =>
    attempt(async () => {
      const replay = id ? await fetchReplay({ root: ROOT, id }) : keptReplay();
      if (replay.rounds.length === 0) throw new Error('This match ended before its first round.');
      setReview(new MatchReview(replay));
    });
  useEffect(load, []);
  useEffect(() => () => review?.close(), [review]);
  useTitle('Review');
  if (review) return <Review review={review} room={id} />;
  return (
    <>
      <Header />
      <main class="centred stack">
        <h1 class={error ? undefined : 'hint'}>
          {error ? 'There is no review' : 'Opening the review…'}
        </h1>
        <ErrorLine error={error} />
        {error && id && (
          <button class="button primary" onClick={load}>
            Try again
          </button>
        )}
        <Link href={id ? `/r/${id}` : '/replay'} class="button">
          {id ? 'Go to the match' : 'Open a replay'}
        </Link>
      </main>
    </>
  );
}

function Review({
  review,
  room,
}: {
  readonly review: MatchReview;
  readonly room?: string;
}): JSX.Element {
  const [query] = useSearchParams();
  const { winner } = review.replay.result;
  // A loser has the most to learn.
  const side = SIDES.find((each) => each === query.get('side')) ?? otherSide(winner ?? 'orange');
  const [move, setMove] = useState<Move>({ round: 1, side });
  const [retrying, setRetrying] = useState(false);
  if (retrying) return <Retry review={review} move={move} onLeave={() => setRetrying(false)} />;
  const header = (
    <Header>
      {room ? (
        <Link href={`/r/${room}`} class="button quiet">
          <ArrowLeft /> The match
        </Link>
      ) : (
        <button class="button quiet" onClick={() => history.back()}>
          <ArrowLeft /> The replay
        </button>
      )}
    </Header>
  );
  return (
    <Verdicts
      review={review}
      viewer={side}
      move={move}
      header={header}
      onChoose={setMove}
      onRetry={() => setRetrying(true)}
    />
  );
}

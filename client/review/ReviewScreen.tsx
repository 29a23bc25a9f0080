import { ArrowLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Link, useParams, useSearchParams } from 'wouter-preact';
import { otherSide, SIDES } from '../../shared/life/board.ts';
import { fetchReplay } from '../../shared/protocol/requests.ts';
import { ROOT } from '../browser/root.ts';
import { Header } from '../page/Header.tsx';
import { MessagePage } from '../page/MessagePage.tsx';
import { useTitle } from '../page/title.ts';
import { loadReplayFile } from '../replay/replay-file.ts';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { MessageError } from '../ui/text.ts';
import { MatchReview, type Move } from './match-review.ts';
import { loadRetry, newRetry, saveRetry } from './retry.ts';
import { RetryRound } from './RetryRound.tsx';
import { reviewText } from './sentences.ts';
import { Verdicts } from './Verdicts.tsx';

/** Reviews a room's match, or with no room the replay file that was open. */
export function ReviewScreen(): JSX.Element {
  const { id } = useParams<{ id?: string }>();
  const [review, setReview] = useState<MatchReview | null>(null);
  const { attempt, error } = useAttempt();
  const load = (): void =>
    attempt(async () => {
      const replay = id ? await fetchReplay({ root: ROOT, id }) : loadReplayFile();
      if (replay.rounds.length === 0)
        throw new MessageError(reviewText, { key: 'nothing-to-review' });
      setReview(new MatchReview(replay));
    });
  useEffect(load, []);
  useEffect(() => () => review?.close(), [review]);
  useTitle('Review');
  if (review) return <Review review={review} room={id} />;
  return (
    <MessagePage quiet={!error} title={error ? 'There is no review' : 'Opening the review…'}>
      <ErrorLine error={error} />
      {error && id && (
        <button class="button primary" onClick={load}>
          Try again
        </button>
      )}
      <Link href={id ? `/r/${id}` : '/replay'} class="button">
        {id ? 'Go to the match' : 'Open a replay'}
      </Link>
    </MessagePage>
  );
}

function Review({
  review,
  room,
}: {
  readonly review: MatchReview;
  readonly room?: string;
}): JSX.Element {
  const [query, setQuery] = useSearchParams();
  const { winner } = review.replay.result;
  // By default the review takes the loser's side, who has the most to learn.
  const side = SIDES.find((each) => each === query.get('side')) ?? otherSide(winner ?? 'orange');
  const isRetrying = query.has('retry');
  const saved = useMemo(() => (isRetrying ? loadRetry(review.replay) : null), [isRetrying]);
  const [chosen, choose] = useState<Move | null>(saved?.move ?? null);
  const turning = review.turningPoint ?? 1;
  const move = useMemo(() => chosen ?? { round: turning, side }, [chosen, turning]);
  // The history entry's state holds the replay file, so each new entry must carry it along.
  const state: unknown = history.state;
  useEffect(() => {
    // A link to somebody else's retry leads to the review.
    if (isRetrying && !saved) setQuery({ side }, { replace: true, state });
  }, []);
  // A retry is a step in the browser's history, so that Back leads to the review.
  if (isRetrying && chosen)
    return (
      <RetryRound
        review={review}
        start={saved ?? newRetry(chosen)}
        onLeave={() => history.back()}
      />
    );
  const retry = (): void => {
    choose(move);
    saveRetry(review.replay, newRetry(move));
    setQuery({ side, retry: '' }, { state });
  };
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
      onChoose={choose}
      onRetry={retry}
    />
  );
}

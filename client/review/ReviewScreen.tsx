import { ArrowLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Link, useParams, useSearchParams } from 'wouter-preact';
import { type Cell, otherSide, SIDES } from '../../shared/life/board.ts';
import { t } from '../../shared/text/translate.ts';
import { replayOfRoom } from '../api/rooms.ts';
import { Header } from '../page/Header.tsx';
import { MessagePage } from '../page/MessagePage.tsx';
import { useTitle } from '../page/title.ts';
import { isBotsReplay, loadReplayFile } from '../replay/replay-file.ts';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { MessageError } from '../ui/text.ts';
import { MatchReview, type Move } from './match-review.ts';
import { MoveReview } from './MoveReview.tsx';
import { loadRetry, newRetry, saveRetry } from './retry.ts';
import { RetryRound } from './RetryRound.tsx';
import { reviewText } from './sentences.ts';

/** Reviews a room's match, or with no room the replay file that was open. */
export function ReviewScreen(): JSX.Element {
  const { id } = useParams<{ id?: string }>();
  const [review, setReview] = useState<MatchReview | null>(null);
  const { attempt, error } = useAttempt();
  const load = (): void =>
    attempt(async () => {
      const replay = id ? await replayOfRoom(id) : loadReplayFile();
      if (replay.rounds.length === 0)
        throw new MessageError(reviewText, { key: 'nothing-to-review' });
      setReview(new MatchReview(replay));
    });
  useEffect(load, []);
  useEffect(() => () => review?.close(), [review]);
  useTitle(t('Review'));
  if (review) return <Review review={review} room={id} />;
  return (
    <MessagePage quiet={!error} title={error ? t('There is no review') : t('Opening the review…')}>
      <ErrorLine error={error} />
      {error && id && (
        <button class="button primary" onClick={load}>
          {t('Try again')}
        </button>
      )}
      <Link href={id ? `/r/${id}` : '/replay'} class="button">
        {id ? t('Go to the match') : t('Open a replay')}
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
  const you = SIDES.find((each) => each === query.get('side')) ?? null;
  const ownQuery: Record<string, string> = you ? { side: you } : {};
  // An onlooker's review opens on the loser's move, which has the most to teach.
  const side = you ?? otherSide(winner ?? 'orange');
  const isRetrying = query.has('retry');
  const saved = useMemo(() => (isRetrying ? loadRetry(review.replay) : null), [isRetrying]);
  const [chosen, choose] = useState<Move | null>(saved?.move ?? null);
  // The retry is read back from storage, so this serves only where storage is blocked.
  const [draft, setDraft] = useState<readonly Cell[]>([]);
  const turning = review.turningPoint ?? 1;
  const move = useMemo(() => chosen ?? { round: turning, side }, [chosen, turning]);
  // The history entry's state holds the replay file, so each new entry must carry it along.
  const state: unknown = history.state;
  useEffect(() => {
    // A link to somebody else's retry leads to the review.
    if (isRetrying && !saved) setQuery(ownQuery, { replace: true, state });
  }, []);
  // A retry is a step in the browser's history, so that Back leads to the review.
  if (isRetrying && chosen)
    return (
      <RetryRound
        review={review}
        start={saved ?? newRetry(chosen, draft)}
        onLeave={() => history.back()}
      />
    );
  const retry = (draft: readonly Cell[]): void => {
    choose(move);
    setDraft(draft);
    saveRetry(review.replay, newRetry(move, draft));
    setQuery({ ...ownQuery, retry: '' }, { state });
  };
  const header = (
    <Header>
      {room ? (
        <Link href={`/r/${room}`} class="button quiet">
          <ArrowLeft /> {t('The match')}
        </Link>
      ) : (
        <button class="button quiet" onClick={() => history.back()}>
          <ArrowLeft /> {isBotsReplay() ? t('Back') : t('The replay')}
        </button>
      )}
    </Header>
  );
  return (
    <MoveReview
      review={review}
      you={you}
      move={move}
      header={header}
      onChoose={choose}
      onRetry={retry}
    />
  );
}

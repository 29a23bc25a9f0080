import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { isProvisional, ratingText } from '../../shared/players/ratings.ts';
import type { LeaderboardPage as Leaders } from '../../shared/protocol/players.ts';
import { joinSentences } from '../../shared/text/message.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { player } from '../api/player.ts';
import { TextPage } from '../page/TextPage.tsx';
import { ChallengeButton } from './ChallengeButton.tsx';
import { ShowMore } from './ShowMore.tsx';
import { usePages } from './use-pages.ts';

export function LeaderboardPage(): JSX.Element {
  const list = usePages<Leaders>('leaderboard');
  const leaders = list.pages.flatMap(({ players }) => players);
  const me = player.value;
  const provisional =
    me && me.rating.matches > 0 && isProvisional(me.rating) && ratingText(me.rating);
  return (
    <TextPage title={t('Leaderboard')} narrow>
      <section class="card" aria-label={t('Settled ratings')}>
        {leaders.length > 0 && (
          <ol class="match-list leaders">
            {leaders.map(({ id, name, rating }, at) => (
              <li key={at}>
                <Link href={`/players/${id}`} class="match-link" aria-current={id === me?.id}>
                  <span class="hint">{at + 1}</span>
                  <bdi class="grow">{name}</bdi>
                  <span class="hint">
                    {tIn(
                      'rated matches',
                      '{matches, plural, one {# rated} other {# rated}}',
                      rating,
                    )}
                  </span>
                  <strong>{ratingText(rating)}</strong>
                </Link>
                {id !== me?.id && <ChallengeButton opponent={{ id, name }} look="icon" />}
              </li>
            ))}
          </ol>
        )}
        {leaders.length === 0 && !list.error && (
          <p>{list.busy ? t('Loading…') : t('Nobody has a settled rating yet.')}</p>
        )}
        <ShowMore list={list} />
        <p class="hint">
          {joinSentences(
            t(
              'A rating settles after about a dozen even rated matches, against people or the computer.',
            ),
            provisional && t('Yours, {rating}, is still provisional.', { rating: provisional }),
          )}
        </p>
        <Link href="/" class="button">
          {t('Play a match')}
        </Link>
      </section>
    </TextPage>
  );
}

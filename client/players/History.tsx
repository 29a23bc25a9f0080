import type { JSX } from 'preact';
import type { Profile } from '../../shared/protocol/players.ts';
import { t } from '../../shared/text/translate.ts';
import { PlayedMatchLink } from './PlayedMatchLink.tsx';
import { ShowMore } from './ShowMore.tsx';
import { useHistory } from './use-pages.ts';

export function History({
  profile,
  isOwn,
}: {
  readonly profile: Profile;
  readonly isOwn: boolean;
}): JSX.Element {
  const list = useHistory(profile);
  const matches = list.pages.flatMap((page) => page.matches);
  const title = isOwn ? t('Your matches') : t('Public and rated matches');
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {matches.length > 0 ? (
        <ul class="match-list">
          {matches.map((match, at) => (
            <PlayedMatchLink key={match.id ?? at} match={match} isOwn={isOwn} />
          ))}
        </ul>
      ) : (
        !list.error && (
          <p class="hint">{list.busy ? t('Loading…') : t('None has been finished yet.')}</p>
        )
      )}
      <ShowMore list={list} />
    </section>
  );
}

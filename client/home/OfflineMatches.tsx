import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t, tIn } from '../../shared/text/translate.ts';
import { offlineMatches, removeMatch } from '../offline/record.ts';
import { namesIn } from '../offline/rules.ts';
import { dateText, joinDetails, MatchLink } from '../players/MatchLink.tsx';
import { playersText } from '../players/sentences.ts';
import { outcomeOf } from '../players/status.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { IconButton } from '../ui/IconButton.tsx';

/** The matches against the computer that were begun with no server. */
export function OfflineMatches(): JSX.Element | null {
  const [removing, setRemoving] = useState<string | null>(null);
  const matches = offlineMatches();
  if (matches.length === 0) return null;
  return (
    <section class="card" aria-label={t('Played offline')}>
      <h2>{t('Played offline')}</h2>
      <ul class="match-list">
        {matches.map((match) => {
          const { id, result, side, startedAt } = match;
          const outcome = result ? playersText(outcomeOf({ result, side }, true)) : t('Unfinished');
          return (
            <MatchLink
              key={id}
              id={id}
              players={namesIn(match)}
              details={joinDetails(outcome, dateText(startedAt))}
              action={result ? undefined : tIn('with a match', 'Go on')}
            >
              <IconButton
                icon={X}
                label={t('Delete this match')}
                quiet
                onClick={() => setRemoving(id)}
              />
            </MatchLink>
          );
        })}
      </ul>
      <p class="hint">{t('These are kept only in this browser, which may clear them.')}</p>
      {removing && (
        <Confirm
          title={t('Delete this match?')}
          action={t('Delete')}
          onConfirm={() => removeMatch(removing)}
          onClose={() => setRemoving(null)}
        >
          {t('There is no other copy of it.')}
        </Confirm>
      )}
    </section>
  );
}

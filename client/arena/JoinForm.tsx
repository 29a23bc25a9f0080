import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../shared/protocol/commands.ts';
import { explain } from '../../shared/text/refusal-sentences.ts';
import { t } from '../../shared/text/translate.ts';
import { ownName } from '../api/identity.ts';
import { refreshPlayer } from '../api/player.ts';
import { BriefTerms } from '../match/MatchFacts.tsx';
import { StorageWarning } from '../page/StorageWarning.tsx';
import { TextField } from '../ui/Fields.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import type { ArenaProps } from './session.ts';

/** The name that is typed here is for this arena alone, so it is never stored as the nickname. */
export function JoinForm({ session, view }: ArenaProps): JSX.Element | null {
  const [typed, setTyped] = useState<string | null>(null);
  const { attempt, busy, error } = useAttempt();
  const { you, wasRemoved, closing, open, generatedNames } = view;
  if (you || wasRemoved || view.phase === 'finished') return null;
  if (closing || !open) {
    const notice = explain({ key: closing ? 'too-late-to-join' : 'door-closed' });
    return view.isHost ? null : (
      <p class="card" role="status">
        {notice} {t('You can still watch.')}
      </p>
    );
  }
  const name = typed ?? ownName();
  const join = (event: Event): void => {
    event.preventDefault();
    attempt(async () => {
      await session.send({ type: 'join', name: generatedNames ? undefined : name });
      void refreshPlayer();
    });
  };
  return (
    <form class="card" aria-label={t('Join')} onSubmit={join}>
      {generatedNames ? (
        <p>{t('Everyone here gets a generated name.')}</p>
      ) : (
        <TextField
          label={t('Your name')}
          maxLength={LONGEST_NAME}
          value={name}
          onInput={setTyped}
        />
      )}
      <BriefTerms terms={view} isArena />
      <StorageWarning />
      <button class="button primary large" aria-busy={busy}>
        {t('Join the arena')}
      </button>
      <ErrorLine error={error} />
    </form>
  );
}

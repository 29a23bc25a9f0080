import { Download, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { LONGEST_NAME } from '../../shared/protocol/commands.ts';
import type { Profile } from '../../shared/protocol/players.ts';
import { t } from '../../shared/text/translate.ts';
import { requestAsPlayer, setPlayer, signOut } from '../api/player.ts';
import { download } from '../browser/download.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { nameNeeded } from './sentences.ts';
import { isNameRefusal } from './status.ts';

/** Renaming, downloading and deleting a player. */
export function AccountCard({ profile }: { readonly profile: Profile }): JSX.Element {
  const [, navigate] = useLocation();
  const [deleting, setDeleting] = useState(false);
  const { attempt, busy, error } = useAttempt();

  const save = async (): Promise<void> =>
    download('p2life-data.json', `${JSON.stringify(await requestAsPlayer('me/export'))}\n`);
  const erase = async (): Promise<void> => {
    await signOut('me');
    navigate('/');
  };

  return (
    <section class="card" aria-label={t('Your name and data')} aria-busy={busy}>
      <h2>{t('Your name and data')}</h2>
      <RenameForm name={profile.name} />
      <div class="pairs">
        <button class="button" onClick={() => attempt(save)}>
          <Download /> {t('Download')}
        </button>
        <button class="button" onClick={() => setDeleting(true)}>
          <Trash2 /> {t('Delete')}
        </button>
      </div>
      <ErrorLine error={error} />
      {deleting && (
        <Confirm
          title={t('Delete your player?')}
          action={t('Delete for good')}
          onConfirm={() => attempt(erase)}
          onClose={() => setDeleting(false)}
        >
          {t(
            'Your name, rating, history and devices go, and matches under way are resigned. People whom you have played keep those replays, with you as “Former player”. It cannot be undone.',
          )}
        </Confirm>
      )}
    </section>
  );
}

/** After a refusal the field goes back to the player's name. After an outage it keeps what was typed. */
function RenameForm({ name }: { readonly name: string }): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const { attempt, busy, error, clearError } = useAttempt();
  const rename = async (): Promise<void> => {
    if (typed?.trim() === '') {
      setTyped(null);
      throw nameNeeded();
    }
    try {
      setPlayer(await requestAsPlayer<Profile>('me', { body: { name: typed ?? name } }));
      setTyped(null);
    } catch (failure) {
      if (isNameRefusal(failure)) setTyped(null);
      throw failure;
    }
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(rename);
  };
  return (
    <>
      <form class="row" onSubmit={submit} onInput={clearError}>
        <input
          class="grow"
          aria-label={t('Your name')}
          maxLength={LONGEST_NAME}
          value={typed ?? name}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button class="button" aria-busy={busy}>
          {t('Rename')}
        </button>
      </form>
      <ErrorLine error={error} />
    </>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import {
  CONTEST_DAYS,
  type ContestSummary,
  LONGEST_CONTEST_NAME,
  MOST_ENTRIES,
} from '../../shared/protocol/contests.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { refreshPlayer, requestAsPlayer } from '../api/player.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/Fields.tsx';
import { ErrorLine, Form, useAttempt } from '../ui/Form.tsx';
import { shownContestName } from './sentences.ts';

/** Opens a new contest, and lists those that the player has already. */
export function ContestsDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [, navigate] = useLocation();
  // Until a name is typed none is sent, so that each reader sees the default in their own language.
  const [name, setName] = useState<string>();
  const [own, setOwn] = useState<readonly ContestSummary[]>([]);
  const { attempt, error } = useAttempt();
  useEffect(() => {
    attempt(async () =>
      setOwn((await requestAsPlayer<{ contests: ContestSummary[] }>('me/contests')).contests),
    );
  }, []);
  const open = async (): Promise<void> => {
    const { id } = await requestAsPlayer<{ id: string }>('contests', { body: { name } });
    void refreshPlayer();
    navigate(`/c/${id}`);
  };
  return (
    <Dialog title={t('Host a contest')} onClose={onClose}>
      <div class="stack">
        <Form action={t('Open the contest')} onSubmit={open} onCancel={onClose}>
          <p>
            {t(
              'Up to {max, plural, one {# person hands} other {# people hand}} in bots by one code, and your browser plays and marks them. It is kept for {days, plural, one {# day} other {# days}}.',
              { max: MOST_ENTRIES, days: CONTEST_DAYS },
            )}
          </p>
          <TextField
            label={t('Name')}
            maxLength={LONGEST_CONTEST_NAME}
            value={name ?? t('Contest')}
            onInput={setName}
          />
        </Form>
        <ErrorLine error={error} />
        {own.length > 0 && (
          <>
            <h3>{t('Your contests')}</h3>
            <ul class="match-list">
              {own.map(({ id, name, isHost }) => (
                <li key={id}>
                  <Link href={`/c/${id}`} class="match-link">
                    <bdi class="grow">{shownContestName(name)}</bdi>{' '}
                    <b>{isHost ? tIn('give marks to a contest', 'Mark it') : t('Your entry')}</b>
                  </Link>
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </Dialog>
  );
}

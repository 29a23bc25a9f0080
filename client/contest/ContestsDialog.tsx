import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import {
  CONTEST_DAYS,
  type ContestSummary,
  LONGEST_CONTEST_NAME,
  MOST_ENTRIES,
} from '../../shared/protocol/contests.ts';
import { refreshPlayer, requestAsPlayer } from '../api/player.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/Fields.tsx';
import { ErrorLine, Form, useAttempt } from '../ui/Form.tsx';

/** Opens a new contest, and lists those that the player has already. */
export function ContestsDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [, navigate] = useLocation();
  const [name, setName] = useState('Contest');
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
    <Dialog title="Host a contest" onClose={onClose}>
      <div class="stack">
        <Form action="Open the contest" onSubmit={open} onCancel={onClose}>
          <p>
            Up to {MOST_ENTRIES} people hand in bots by one code, and your browser plays and marks
            them. It is kept for {CONTEST_DAYS} days.
          </p>
          <TextField label="Name" maxLength={LONGEST_CONTEST_NAME} value={name} onInput={setName} />
        </Form>
        <ErrorLine error={error} />
        {own.length > 0 && (
          <>
            <h3>Your contests</h3>
            <ul class="match-list">
              {own.map(({ id, name, isHost }) => (
                <li key={id}>
                  <Link href={`/c/${id}`} class="match-link">
                    <bdi class="grow">{name}</bdi> <b>{isHost ? 'Mark it' : 'Your entry'}</b>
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

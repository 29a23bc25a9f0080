import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ArenaPlayer } from '../../shared/protocol/arenas.ts';
import { LONGEST_NAME } from '../../shared/protocol/commands.ts';
import { t } from '../../shared/text/translate.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/Fields.tsx';
import { ErrorLine, Form, useAttempt } from '../ui/Form.tsx';
import { tRich } from '../ui/text.ts';
import { arenaText } from './sentences.ts';
import type { ArenaProps, ArenaSession } from './session.ts';
import { entrantStatus, standingOf } from './status.ts';

/** The viewer's rank and points, what happens next, and the button to sit out. */
export function OwnStanding({
  session,
  view,
  isInMatch,
}: ArenaProps & { readonly isInMatch?: boolean }): JSX.Element | null {
  const { attempt, busy, error } = useAttempt();
  const [isRenaming, setRenaming] = useState(false);
  const { you, count, phase, closing } = view;
  if (!you) return null;
  const toggle = (): void => attempt(() => session.send({ type: you.resting ? 'join' : 'rest' }));
  const standing = standingOf(you, count);
  let label = you.room ? t('Sit out after this match') : t('Sit out');
  if (you.resting) label = t('Play on');
  return (
    <section class="card" aria-label={t('Your standing')}>
      <h2>
        {standing
          ? arenaText(standing)
          : tRich('You are in, as {name}', { name: <bdi>{you.name}</bdi> })}
      </h2>
      {!isInMatch && <p aria-live="polite">{arenaText(entrantStatus(view, you))}</p>}
      {phase !== 'finished' && !closing && (
        <button class={you.resting ? 'button primary' : 'button'} aria-busy={busy} onClick={toggle}>
          {label}
        </button>
      )}
      {view.mayRename && !you.room && (
        <button class="button quiet" onClick={() => setRenaming(true)}>
          {t('Change your name')}
        </button>
      )}
      <ErrorLine error={error} />
      {isRenaming && (
        <RenameDialog session={session} you={you} onClose={() => setRenaming(false)} />
      )}
    </section>
  );
}

interface RenameProps {
  readonly session: ArenaSession;
  readonly you: ArenaPlayer;
  readonly onClose: () => void;
}

function RenameDialog({ session, you, onClose }: RenameProps): JSX.Element {
  const [name, setName] = useState(you.name);
  const rename = async (): Promise<void> => {
    await session.send({ type: 'join', name, resting: you.resting });
    onClose();
  };
  return (
    <Dialog title={t('Change your name')} onClose={onClose}>
      <Form action={t('Save')} onSubmit={rename} onCancel={onClose}>
        <TextField label={t('Your name')} maxLength={LONGEST_NAME} value={name} onInput={setName} />
      </Form>
    </Dialog>
  );
}

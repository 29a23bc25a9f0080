// Finding, renaming and removing players, as `p2life player` does.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { ratingText } from '../../shared/players/ratings.ts';
import { LONGEST_NAME } from '../../shared/protocol/commands.ts';
import type { PlayerSummary } from '../../shared/protocol/players.ts';
import type { NameReport } from '../../shared/protocol/site.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/Fields.tsx';
import { ErrorLine, Form, useAttempt } from '../ui/Form.tsx';
import { refreshOverview, requestAsOwner } from './owner.ts';

export function Reports({ reports }: { readonly reports: readonly NameReport[] }): JSX.Element {
  const [outcome, setOutcome] = useState('');
  const { attempt, error } = useAttempt();
  const dismiss = async (player: string): Promise<void> => {
    await requestAsOwner('dismiss', { player });
    await refreshOverview();
  };
  return (
    <section class="card" aria-label="Reported names">
      <h2>Reported names</h2>
      {reports.length === 0 && <p class="hint">None. Players report a name from the menu.</p>}
      {reports.map(({ player, names, at }) => (
        <PlayerRow
          key={player}
          player={player}
          name={names.join(', ')}
          detail={`Reported on ${new Date(at).toLocaleDateString()}`}
          onDone={setOutcome}
        >
          <button class="button" onClick={() => attempt(() => dismiss(player))}>
            Ignore
          </button>
        </PlayerRow>
      ))}
      <ErrorLine error={error} />
      {outcome && <p role="status">{outcome}</p>}
    </section>
  );
}

interface Found {
  readonly players: readonly PlayerSummary[];
  readonly total: number;
}

export function FindPlayers(): JSX.Element {
  const [text, setText] = useState('');
  const [players, setPlayers] = useState<Found['players']>([]);
  const [outcome, setOutcome] = useState('');
  const { attempt, busy, error } = useAttempt();
  const find = async (): Promise<void> => {
    const { players: found, total } = await requestAsOwner<Found>('find', { text });
    setPlayers(found);
    if (total === 0) setOutcome('No player’s name holds that.');
    else setOutcome(total > found.length ? `These are ${found.length} of ${total}.` : '');
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(find);
  };
  return (
    <section class="card" aria-label="Players">
      <h2>Players</h2>
      <form class="row" onSubmit={submit}>
        <input
          class="grow"
          aria-label="Part of a name"
          placeholder="Part of a name"
          maxLength={LONGEST_NAME}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button class="button" aria-busy={busy}>
          Find
        </button>
      </form>
      <ErrorLine error={error} />
      {outcome && <p role="status">{outcome}</p>}
      {players.map(({ id, name, rating }) => (
        <PlayerRow
          key={id}
          player={id}
          name={name}
          detail={`${ratingText(rating)}, ${rating.matches} rated`}
          onDone={(said) => {
            setPlayers((before) => before.filter((each) => each.id !== id));
            setOutcome(said);
          }}
        />
      ))}
    </section>
  );
}

interface RowProps {
  readonly player: string;
  readonly name: string;
  readonly detail: string;
  /** Hears a sentence that says what was done. */
  readonly onDone: (outcome: string) => void;
  readonly children?: ComponentChildren;
}

function PlayerRow({ player, name, detail, onDone, children }: RowProps): JSX.Element {
  const [dialog, setDialog] = useState<'rename' | 'remove' | null>(null);
  const [newName, setNewName] = useState('');
  const close = (): void => setDialog(null);
  const order = async (path: string, outcome: string): Promise<void> => {
    await requestAsOwner(path, { player, name: newName });
    close();
    onDone(outcome);
    await refreshOverview();
  };
  return (
    <div class="owner-row" role="group" aria-label={name}>
      <p class="grow">
        <Link href={`/players/${player}`}>
          <bdi>{name}</bdi>
        </Link>
        <span class="hint">{detail}</span>
      </p>
      <div class="row">
        <button class="button" onClick={() => setDialog('rename')}>
          Rename
        </button>
        <button class="button" onClick={() => setDialog('remove')}>
          Remove
        </button>
        {children}
      </div>
      {dialog === 'rename' && (
        <Dialog title={`Rename ${name}`} onClose={close}>
          <Form
            action="Rename"
            onCancel={close}
            onSubmit={() => order('rename', `“${name}” is now “${newName.trim()}”.`)}
          >
            <TextField
              label="New name"
              maxLength={LONGEST_NAME}
              value={newName}
              onInput={setNewName}
            />
            <p class="hint">
              It goes into all their matches and arenas, and they cannot change it.
            </p>
          </Form>
        </Dialog>
      )}
      {dialog === 'remove' && (
        <Dialog title={`Remove ${name}?`} onClose={close}>
          <Form
            action="Remove for good"
            onCancel={close}
            onSubmit={() => order('remove', `“${name}” has been removed.`)}
          >
            <p>
              Their name, rating, history and contests go, and their matches under way are resigned.
              It cannot be undone, and they can start again as a new player.
            </p>
          </Form>
        </Dialog>
      )}
    </div>
  );
}

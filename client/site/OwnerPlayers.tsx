// Finding, renaming and removing players, as `p2life player` does.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { ratingText } from '../../shared/players/ratings.ts';
import { LONGEST_NAME } from '../../shared/protocol/commands.ts';
import type { PlayerSummary } from '../../shared/protocol/players.ts';
import type { NameReport } from '../../shared/protocol/site.ts';
import { LOCALE } from '../../shared/text/language.ts';
import { t, tIn } from '../../shared/text/translate.ts';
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
    <section class="card" aria-label={t('Reported names')}>
      <h2>{t('Reported names')}</h2>
      {reports.length === 0 && (
        <p class="hint">{t('None. Players report a name from the menu.')}</p>
      )}
      {reports.map(({ player, names, at }) => (
        <PlayerRow
          key={player}
          player={player}
          name={names.join(', ')}
          detail={t('Reported on {date}', { date: new Date(at).toLocaleDateString(LOCALE) })}
          onDone={setOutcome}
        >
          <button class="button" onClick={() => attempt(() => dismiss(player))}>
            {t('Ignore')}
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
    const shown = found.length;
    setPlayers(found);
    if (total === 0) setOutcome(t('No player’s name holds that.'));
    else setOutcome(total > shown ? t('These are {shown} of {total}.', { shown, total }) : '');
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(find);
  };
  return (
    <section class="card" aria-label={t('Players')}>
      <h2>{t('Players')}</h2>
      <form class="row" onSubmit={submit}>
        <input
          class="grow"
          aria-label={t('Part of a name')}
          placeholder={t('Part of a name')}
          maxLength={LONGEST_NAME}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button class="button" aria-busy={busy}>
          {t('Find')}
        </button>
      </form>
      <ErrorLine error={error} />
      {outcome && <p role="status">{outcome}</p>}
      {players.map(({ id, name, rating }) => (
        <PlayerRow
          key={id}
          player={id}
          name={name}
          detail={tIn(
            'rated matches',
            '{rating}, {matches, plural, one {# rated} other {# rated}}',
            { rating: ratingText(rating), matches: rating.matches },
          )}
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
  /** Is called with a sentence that says what was done. */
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
          {t('Rename')}
        </button>
        <button class="button" onClick={() => setDialog('remove')}>
          {t('Remove')}
        </button>
        {children}
      </div>
      {dialog === 'rename' && (
        <Dialog title={t('Rename {name}', { name })} onClose={close}>
          <Form
            action={t('Rename')}
            onCancel={close}
            onSubmit={() =>
              order('rename', t('“{name}” is now “{newName}”.', { name, newName: newName.trim() }))
            }
          >
            <TextField
              label={t('New name')}
              maxLength={LONGEST_NAME}
              value={newName}
              onInput={setNewName}
            />
            <p class="hint">
              {t('It goes into all their matches and arenas, and they cannot change it.')}
            </p>
          </Form>
        </Dialog>
      )}
      {dialog === 'remove' && (
        <Dialog title={t('Remove {name}?', { name })} onClose={close}>
          <Form
            action={t('Remove for good')}
            onCancel={close}
            onSubmit={() => order('remove', t('“{name}” has been removed.', { name }))}
          >
            <p>
              {t(
                'Their name, rating, history and contests go, and their matches under way are resigned. It cannot be undone, and they can start again as a new player.',
              )}
            </p>
          </Form>
        </Dialog>
      )}
    </div>
  );
}

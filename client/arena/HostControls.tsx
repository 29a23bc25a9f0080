import { Download, Flag, Pause, Play, Plus, Settings2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ARENA_SECONDS, type ArenaCommand } from '../../shared/protocol/arenas.ts';
import { requestText } from '../../shared/protocol/requests.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { deviceToken } from '../api/identity.ts';
import { download } from '../browser/download.ts';
import { ROOT } from '../browser/root.ts';
import { LevelSelect } from '../match/LevelSelect.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { CheckField } from '../ui/Fields.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { JoinForm } from './JoinForm.tsx';
import type { ArenaProps } from './session.ts';

const EXTENSION_MINUTES = 5;

export function HostControls({ session, view }: ArenaProps): JSX.Element {
  const [asking, setAsking] = useState<'end' | 'options' | null>(null);
  const { attempt, busy, error } = useAttempt();
  const { id, phase, endsAt, closing, seconds, count, bot } = view;
  const send = (command: ArenaCommand): void => attempt(() => session.send(command));
  // Decoding the response drops its byte-order mark. Excel needs that, so it is put back.
  const save = async (): Promise<void> =>
    download(
      'p2life-arena.csv',
      `\ufeff${await requestText(ROOT, `arenas/${id}/results.csv`, { token: deviceToken() })}`,
    );
  const longer = Math.min(ARENA_SECONDS[1], seconds + EXTENSION_MINUTES * 60);
  const close = (): void => setAsking(null);

  if (phase === 'finished') {
    return (
      <section class="card" aria-label={t('Host’s controls')} aria-busy={busy}>
        <button class="button primary" onClick={() => attempt(save)}>
          <Download /> {t('Download the results as CSV')}
        </button>
        <ErrorLine error={error} />
      </section>
    );
  }
  return (
    <section class="card" aria-label={t('Host’s controls')} aria-busy={busy}>
      {phase === 'waiting' && (
        <>
          <button class="button primary large" onClick={() => send({ type: 'start' })}>
            <Play /> {tIn('a button', 'Start')}
          </button>
          {count < (bot ? 1 : 2) && (
            <p class="hint">{t('Matches begin once two players are in.')}</p>
          )}
        </>
      )}
      <div class="pairs">
        {phase === 'running' && !closing && (
          <button
            class="button"
            onClick={() => send({ type: endsAt === null ? 'resume' : 'pause' })}
          >
            {endsAt === null ? <Play /> : <Pause />} {endsAt === null ? t('Resume') : t('Pause')}
          </button>
        )}
        <button
          class="button"
          disabled={longer === seconds}
          onClick={() => send({ type: 'extend', to: longer })}
        >
          <Plus />{' '}
          {t('{minutes, plural, one {# minute} other {# minutes}}', { minutes: EXTENSION_MINUTES })}
        </button>
        <button class="button" onClick={() => setAsking('options')}>
          <Settings2 /> {t('Options')}
        </button>
        {!closing && (
          <button class="button" onClick={() => setAsking('end')}>
            <Flag /> {tIn('a button that ends an arena', 'End')}
          </button>
        )}
      </div>
      <ErrorLine error={error} />
      {asking === 'end' && (
        <Confirm
          title={t('End the arena?')}
          action={tIn('an arena', 'End it')}
          onConfirm={() => send({ type: 'end' })}
          onClose={close}
        >
          {t('Nobody more is paired. Matches under way are played out, and count.')}
        </Confirm>
      )}
      {asking === 'options' && <Options session={session} view={view} onClose={close} />}
    </section>
  );
}

/**
 * The controls show the server's state, so each changes only once the server has saved the change.
 */
function Options({
  session,
  view,
  onClose,
}: ArenaProps & { readonly onClose: () => void }): JSX.Element {
  const { attempt, error } = useAttempt();
  const { open, generatedNames, bot } = view;
  const set = (changes: Omit<Extract<ArenaCommand, { type: 'set' }>, 'type'>): void =>
    attempt(() => session.send({ type: 'set', ...changes }));
  return (
    <Dialog title={t('Arena options')} onClose={onClose}>
      <div class="stack">
        <div>
          <CheckField
            label={t('Let new players join')}
            checked={open}
            onChange={(on) => set({ open: on })}
          />
          <CheckField
            label={t('Allow only generated names')}
            checked={generatedNames}
            onChange={(on) => set({ generatedNames: on })}
          />
          <CheckField
            label={t('A bot plays the odd one out')}
            checked={bot !== null}
            onChange={(on) => set({ bot: on ? 'easy' : null })}
          />
        </div>
        {bot && (
          <div class="row">
            <LevelSelect value={bot} onChange={(level) => set({ bot: level })} />
          </div>
        )}
        <ErrorLine error={error} />
        <p class="hint">{t('To rename or remove a player, press their name in the list.')}</p>
        {!view.you && open && <h3>{t('Play too')}</h3>}
        <JoinForm session={session} view={view} />
      </div>
    </Dialog>
  );
}

// Taking a bot out of the lab: to a contest, or into an arena.
import { Send, Trophy, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../shared/protocol/commands.ts';
import { parseCode, spokenCode } from '../../shared/protocol/code.ts';
import { isRefusal } from '../../shared/text/refusal.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { handIn, lastHandIn } from '../api/contests.ts';
import { findCode } from '../api/rooms.ts';
import { lazyComponent } from '../browser/lazy-loading.tsx';
import { ROOT } from '../browser/root.ts';
import { shownContestName } from '../contest/sentences.ts';
import { fileNameOf } from '../sandbox/bot-file.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/Fields.tsx';
import { ErrorLine, Form } from '../ui/Form.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { MessageError } from '../ui/text.ts';
import { type ArenaBot, arenaBot, enterArena, lastEntered } from './arena-bot.ts';
import { openBot } from './saved-bots.ts';
import { type LabMessage, labText } from './sentences.ts';

const ContestsDialog = lazyComponent(
  async () => (await import('../contest/ContestsDialog.tsx')).ContestsDialog,
);

/** `doubt` is a reason to think twice about handing in the bot as it is. */
export function Entering({ doubt }: { readonly doubt: LabMessage | null }): JSX.Element {
  const [dialog, setDialog] = useState<'contest' | 'arena' | 'host' | null>(null);
  const close = (): void => setDialog(null);
  return (
    <div class="entering stack">
      {arenaBot.value && <ArenaStatus bot={arenaBot.value} />}
      <div class="toolbar">
        <button class="button" onClick={() => setDialog('contest')}>
          <Send /> {t('Hand in')}
        </button>
        <button class="button" onClick={() => setDialog('arena')}>
          <Trophy /> {t('Enter an arena')}
        </button>
        <button class="button quiet" onClick={() => setDialog('host')}>
          {t('Host a contest')}
        </button>
      </div>
      {dialog === 'contest' && <HandInDialog doubt={doubt} onClose={close} />}
      {dialog === 'arena' && <ArenaDialog onClose={close} />}
      {dialog === 'host' && <ContestsDialog onClose={close} />}
    </div>
  );
}

interface Closable {
  readonly onClose: () => void;
}

interface CodeFormProps extends Closable {
  readonly kind: 'contest' | 'arena';
  readonly initial: { readonly code: string; readonly name: string };
  readonly onSubmit: (id: string, name: string) => Promise<void>;
  readonly children: ComponentChildren;
}

function CodeForm({ kind, initial, onSubmit, onClose, children }: CodeFormProps): JSX.Element {
  const [code, setCode] = useState(spokenCode(initial.code));
  const [name, setName] = useState(initial.name);
  const isContest = kind === 'contest';
  const submit = async (): Promise<void> => {
    const found = parseCode(code) === '' ? null : await findCode(parseCode(code)).catch(ifUnknown);
    if (found?.kind === (isContest ? 'arena' : 'contest'))
      throw new MessageError(labText, { key: isContest ? 'is-an-arena' : 'is-a-contest' });
    if (found?.kind !== kind)
      throw new MessageError(labText, { key: isContest ? 'not-a-contest' : 'not-an-arena' });
    await onSubmit(found.id, name);
  };
  return (
    <Form
      action={isContest ? t('Hand it in') : tIn('a bot, in an arena', 'Enter it')}
      onSubmit={submit}
      onCancel={onClose}
    >
      <TextField
        label={isContest ? t('The contest’s code') : t('The arena’s code')}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        value={code}
        onInput={setCode}
      />
      <TextField
        label={isContest ? t('Your name') : t('The bot’s name')}
        maxLength={LONGEST_NAME}
        value={name}
        onInput={setName}
      />
      <p class="hint">{children}</p>
    </Form>
  );
}

function ifUnknown(error: unknown): null {
  if (!isRefusal(error, 'unknown-room')) throw error;
  return null;
}

function HandInDialog({
  doubt,
  onClose,
}: Closable & { readonly doubt: LabMessage | null }): JSX.Element {
  const [receipt, setReceipt] = useState<LabMessage | null>(null);
  const bot = openBot.value;
  const submit = async (id: string, name: string): Promise<void> => {
    const { entry, contest } = await handIn(id, { ...bot, name });
    setReceipt({ key: 'handed-in', contest: shownContestName(contest), name: entry.name });
  };
  return (
    <Dialog title={t('Hand in {file}', { file: fileNameOf(bot) })} onClose={onClose}>
      {receipt ? (
        <Form action={t('Done')} onSubmit={onClose}>
          <p role="status">{labText(receipt)}</p>
        </Form>
      ) : (
        <CodeForm kind="contest" initial={lastHandIn()} onSubmit={submit} onClose={onClose}>
          {t('It replaces what you handed in before. Only you and the host can read it.')}{' '}
          {doubt && <strong class="error">{labText(doubt)}</strong>}
        </CodeForm>
      )}
    </Dialog>
  );
}

function ArenaDialog({ onClose }: Closable): JSX.Element {
  const bot = openBot.value;
  const initial = lastEntered.read() ?? { code: '', name: lastHandIn().name };
  return (
    <Dialog title={t('Enter {file} in an arena', { file: fileNameOf(bot) })} onClose={onClose}>
      <CodeForm
        kind="arena"
        initial={initial}
        onSubmit={(id, name) => enterArena(id, name, bot).then(onClose)}
        onClose={onClose}
      >
        {t(
          'It plays from this tab, marked as a program. After an edit, enter it again: it keeps its points.',
        )}
      </CodeForm>
    </Dialog>
  );
}

function statusOf({ view, hasLeft }: ArenaBot): LabMessage[] {
  if (hasLeft) return [{ key: 'bot-left' }];
  if (!view?.you) return [{ key: 'bot-joining' }];
  const { phase, count, you } = view;
  const key = phase === 'finished' ? 'bot-finished' : you.room ? 'bot-playing' : 'bot-waiting';
  const hasPlayed = you.wins + you.draws + you.losses > 0;
  const { name, rank } = you;
  const status: LabMessage = { key, name };
  return hasPlayed ? [status, { key: 'bot-standing', name, rank: rank ?? count, count }] : [status];
}

function ArenaStatus({ bot }: { readonly bot: ArenaBot }): JSX.Element {
  const room = bot.view?.you?.room;
  return (
    <section class="row" aria-label={t('In the arena')}>
      <div class="grow">
        <p role="status">
          {labText(...statusOf(bot))}{' '}
          <a href={room ? `${ROOT}r/${room}` : `${ROOT}a/${bot.arena}`} target="_blank">
            {t('Watch')}
          </a>
        </p>
        <ErrorLine error={bot.problem} />
      </div>
      <IconButton icon={X} label={t('Leave the arena')} quiet onClick={bot.leave} />
    </section>
  );
}

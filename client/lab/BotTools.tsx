import { Download, FolderOpen, Pencil, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t, tIn } from '../../shared/text/translate.ts';
import { plainText } from '../../shared/text/words.ts';
import { download } from '../browser/download.ts';
import { fileNameOf, readBotFile } from '../sandbox/bot-file.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/Fields.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { ErrorLine, Form, useAttempt } from '../ui/Form.tsx';
import { useDroppedFiles } from '../ui/hooks.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { MessageError, tRich } from '../ui/text.ts';
import { addBot, changeBot, deleteBot, EXAMPLES, open, openBot, savedBots } from './saved-bots.ts';
import { labText } from './sentences.ts';

const LONGEST_BOT_NAME = 40;

/** Choosing, adding, renaming and downloading bots. */
export function BotTools(): JSX.Element {
  const [dialog, setDialog] = useState<'new' | 'rename' | 'delete' | null>(null);
  const { attempt, error } = useAttempt();
  const bot = openBot.value;
  const close = (): void => setDialog(null);
  const openFiles = (files: readonly File[]): void =>
    attempt(async () => {
      close();
      for (const file of files) addBot(await readBotFile(file));
    });
  useDroppedFiles(openFiles);

  return (
    <div class="bot-tools">
      <div class="row">
        <select
          class="grow"
          aria-label={t('Your bots')}
          value={bot.id}
          onChange={({ currentTarget }) => open(currentTarget.value)}
        >
          {savedBots.value.map((each) => (
            <option key={each.id} value={each.id}>
              {fileNameOf(each)}
            </option>
          ))}
        </select>
        <button class="button" onClick={() => setDialog('new')}>
          <Plus /> {tIn('a bot', 'New')}
        </button>
        <IconButton
          icon={Pencil}
          label={t('Rename or delete')}
          onClick={() => setDialog('rename')}
        />
        <IconButton
          icon={Download}
          label={t('Download')}
          onClick={() => download(fileNameOf(bot), bot.source)}
        />
      </div>
      <ErrorLine error={error} />
      {dialog === 'new' && (
        <Dialog title={t('A new bot')} onClose={close}>
          <div class="stack">
            {EXAMPLES.map((example) => (
              <button
                key={example.name}
                class="home-tile"
                onClick={() => (addBot(example), close())}
              >
                <Plus /> <b>{fileNameOf(example)}</b>{' '}
                <span class="hint">{labText({ key: `example-${example.name}` })}</span>
              </button>
            ))}
            <FileButton multiple onFiles={openFiles}>
              <FolderOpen /> {t('Open a file')}
            </FileButton>
            <p class="hint">
              {t(
                'Bots are saved as you type, in this browser alone. A browser may clear them, so download any that you want to keep.',
              )}
            </p>
          </div>
        </Dialog>
      )}
      {dialog === 'rename' && <RenameDialog onDelete={() => setDialog('delete')} onClose={close} />}
      {dialog === 'delete' && (
        <Confirm
          title={t('Delete this bot?')}
          action={t('Delete it')}
          onConfirm={() => deleteBot(bot.id)}
          onClose={close}
        >
          {tRich('{name} cannot be brought back.', { name: <bdi>{fileNameOf(bot)}</bdi> })}
        </Confirm>
      )}
    </div>
  );
}

interface RenameProps {
  readonly onDelete: () => void;
  readonly onClose: () => void;
}

function RenameDialog({ onDelete, onClose }: RenameProps): JSX.Element {
  const bot = openBot.value;
  const [typed, setTyped] = useState(bot.name);
  const rename = (): void => {
    const name = plainText(typed)
      .trim()
      .replace(/\.(py|js)$/i, '');
    if (!name) throw new MessageError(labText, { key: 'name-needed' });
    changeBot(bot.id, { name });
    onClose();
  };
  return (
    <Dialog title={t('Rename or delete')} onClose={onClose}>
      <Form action={t('Rename')} onSubmit={rename} onCancel={onClose}>
        <TextField
          label={t('Name')}
          maxLength={LONGEST_BOT_NAME}
          value={typed}
          onInput={setTyped}
        />
        <button type="button" class="button" onClick={onDelete}>
          <Trash2 /> {t('Delete this bot')}
        </button>
      </Form>
    </Dialog>
  );
}

import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../shared/protocol/commands.ts';
import { makeToken } from '../../shared/protocol/token.ts';
import { t } from '../../shared/text/translate.ts';
import { plainText } from '../../shared/text/words.ts';
import { Thumbnail } from '../board/CellIcons.tsx';
import { addProgress, progress } from '../browser/progress.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/Fields.tsx';
import { ErrorLine, Form, useAttempt } from '../ui/Form.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { MessageError } from '../ui/text.ts';
import type { DraftEditor } from './editor.ts';
import { forSide } from './openings.ts';
import { type PlacingMessage, placingText } from './sentences.ts';

/** Merging two players' openings can give more. */
const MOST_OPENINGS = 8;

interface Props {
  readonly editor: DraftEditor;
  readonly onClose: () => void;
}

function refuse(message: PlacingMessage): never {
  throw new MessageError(placingText, message);
}

/** Lists the saved openings, and saves the draft as one. */
export function OpeningsDialog({ editor, onClose }: Props): JSX.Element {
  const { turn, cells } = editor;
  const [typed, setTyped] = useState('');
  const { attempt, error } = useAttempt();
  const { openings } = progress.value;

  const save = (): void => {
    const name = plainText(typed).trim();
    if (name === '') refuse({ key: 'opening-unnamed' });
    if (openings.some((other) => other.name === name)) refuse({ key: 'opening-name-taken', name });
    if (openings.length >= MOST_OPENINGS) refuse({ key: 'too-many-openings', max: MOST_OPENINGS });
    const opening = { id: makeToken().slice(0, 16), name, cells: forSide(turn, cells) };
    if (!addProgress({ openings: [opening] })) refuse({ key: 'opening-not-stored' });
    editor.context.notice.inform({ key: 'opening-saved', name });
    onClose();
  };
  return (
    <Dialog title={t('Openings')} onClose={onClose}>
      <div class="stack">
        {openings.map(({ id, name, cells: asBlue }) => (
          <div key={id} class="row">
            <button
              class="button grow opening"
              onClick={() =>
                attempt(() => {
                  editor.replaceIfLegal(forSide(turn, asBlue));
                  onClose();
                })
              }
            >
              <Thumbnail side={turn.side} cells={forSide(turn, asBlue)} />
              <bdi>{name}</bdi>
            </button>
            <IconButton
              icon={Trash2}
              label={placingText({ key: 'delete-opening', name })}
              onClick={() => addProgress({ deletedOpenings: [id] })}
            />
          </div>
        ))}
        <ErrorLine error={error} />
        <p class="hint">
          {cells.length === 0 && `${t('Place some cells, and you can save them here by name.')} `}
          {t(
            'An opening is mirrored for the other side. It is kept with your player, for all your devices.',
          )}
        </p>
        {cells.length > 0 && (
          <Form action={t('Save this opening')} onSubmit={save}>
            <TextField
              label={t('Name')}
              maxLength={LONGEST_NAME}
              value={typed}
              onInput={setTyped}
            />
          </Form>
        )}
      </div>
    </Dialog>
  );
}

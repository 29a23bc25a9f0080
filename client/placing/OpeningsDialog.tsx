import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../shared/protocol/commands.ts';
import { plainText } from '../../shared/text/words.ts';
import { Thumbnail } from '../board/CellIcons.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/Fields.tsx';
import { ErrorLine, Form, useAttempt } from '../ui/Form.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { MessageError } from '../ui/text.ts';
import type { DraftEditor } from './editor.ts';
import { forSide, MOST_OPENINGS, openingsBut, savedOpenings, saveOpenings } from './openings.ts';
import { type PlacingMessage, placingText } from './sentences.ts';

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
  useLayoutEffect(() => void (savedOpenings.value = openingsBut(null)), []);

  const save = (): void => {
    const name = plainText(typed).trim();
    const others = openingsBut(null);
    if (name === '') refuse({ key: 'opening-unnamed' });
    if (others.some((other) => other.name === name)) refuse({ key: 'opening-name-taken', name });
    if (others.length >= MOST_OPENINGS) refuse({ key: 'too-many-openings', max: MOST_OPENINGS });
    if (!saveOpenings([...others, { name, cells: forSide(turn, cells) }]))
      refuse({ key: 'opening-not-stored' });
    editor.context.notice.inform({ key: 'opening-saved', name });
    onClose();
  };
  return (
    <Dialog title="Openings" onClose={onClose}>
      <div class="stack">
        {savedOpenings.value.map(({ name, cells: asBlue }) => (
          <div key={name} class="row">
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
              onClick={() => saveOpenings(openingsBut(name))}
            />
          </div>
        ))}
        <ErrorLine error={error} />
        <p class="hint">
          {cells.length === 0 && 'Place some cells, and you can save them here by name. '}
          An opening is mirrored for the other side. It is kept only in this browser, which may
          clear it.
        </p>
        {cells.length > 0 && (
          <Form action="Save this opening" onSubmit={save}>
            <TextField label="Name" maxLength={LONGEST_NAME} value={typed} onInput={setTyped} />
          </Form>
        )}
      </div>
    </Dialog>
  );
}

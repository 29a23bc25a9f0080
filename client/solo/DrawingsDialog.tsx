import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Confirm } from '../ui/Confirm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/Fields.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { deleteDrawing, type DrawingInfo, listDrawings, MAX_DRAWING_NAME } from './drawings.ts';
import type { DialogProps } from './session.ts';

export function DrawingsDialog({ session, onClose }: DialogProps): JSX.Element {
  const [list, setList] = useState<readonly DrawingInfo[]>([]);
  const [deleting, setDeleting] = useState<DrawingInfo | null>(null);
  const { attempt, error } = useAttempt();
  const open = session.drawings.open.value;
  const [name, setName] = useState(open?.name ?? '');
  const refresh = async (): Promise<void> => setList(await listDrawings());
  useEffect(() => attempt(refresh), []);
  const rename = (typed: string): void => {
    setName(typed);
    if (typed.trim()) session.rename(typed.trim());
  };

  if (deleting) {
    return (
      <Confirm
        title="Delete this drawing?"
        action="Delete"
        onConfirm={() => attempt(() => deleteDrawing(deleting.id).then(refresh))}
        onClose={() => setDeleting(null)}
      >
        <bdi>{deleting.name}</bdi> will be gone from this browser.
      </Confirm>
    );
  }
  return (
    <Dialog title="Your drawings" onClose={onClose}>
      <div class="stack">
        <TextField
          label="Name of the one in view"
          value={name}
          maxLength={MAX_DRAWING_NAME}
          onInput={rename}
        />
        {list
          .filter(({ id }) => id !== open?.id)
          .map((info) => (
            <div key={info.id} class="row drawing">
              <button
                class="button grow"
                onClick={() => attempt(() => session.openDrawing(info).then(onClose))}
              >
                <bdi>{info.name}</bdi>
                <small>
                  {new Date(info.usedAt).toLocaleString('en', {
                    dateStyle: 'medium',
                    timeStyle: 'short',
                  })}
                </small>
              </button>
              <IconButton
                icon={Trash2}
                label={`Delete ${info.name}`}
                quiet
                onClick={() => setDeleting(info)}
              />
            </div>
          ))}
        <ErrorLine error={error} />
        <button class="button" onClick={() => attempt(() => session.newDrawing().then(onClose))}>
          <Plus /> New drawing
        </button>
        <p class="hint">
          Each is kept in this browser as you go. Whatever you open becomes one more.
        </p>
      </div>
    </Dialog>
  );
}

import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/Fields.tsx';
import { ErrorLine, useAttempt } from '../../ui/Form.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { deleteDrawing, type Entry, listDrawings, LONGEST_DRAWING_NAME } from './drawings.ts';
import type { DialogProps } from './session.ts';

export function DrawingsDialog({ session, onClose }: DialogProps): JSX.Element {
  const [entries, setEntries] = useState<readonly Entry[]>([]);
  const [doomed, setDoomed] = useState<Entry | null>(null);
  const { attempt, error } = useAttempt();
  const open = session.drawings.open.value;
  const [name, setName] = useState(open?.name ?? '');
  const refresh = async (): Promise<void> => setEntries(await listDrawings());
  useEffect(() => attempt(refresh), []);
  const rename = (typed: string): void => {
    setName(typed);
    if (typed.trim()) session.rename(typed.trim());
  };

  if (doomed) {
    return (
      <Confirm
        title="Delete this drawing?"
        action="Delete"
        onConfirm={() => attempt(() => deleteDrawing(doomed.id).then(refresh))}
        onClose={() => setDoomed(null)}
      >
        <bdi>{doomed.name}</bdi> will be gone from this browser.
      </Confirm>
    );
  }
  return (
    <Dialog title="Your drawings" onClose={onClose}>
      <div class="stack">
        <TextField
          label="Name of the one in view"
          value={name}
          maxLength={LONGEST_DRAWING_NAME}
          onInput={rename}
        />
        {entries
          .filter(({ id }) => id !== open?.id)
          .map((entry) => (
            <div key={entry.id} class="row drawing">
              <button
                class="button grow"
                onClick={() => attempt(() => session.openDrawing(entry).then(onClose))}
              >
                <bdi>{entry.name}</bdi>
                <small>
                  {new Date(entry.usedAt).toLocaleString('en', {
                    dateStyle: 'medium',
                    timeStyle: 'short',
                  })}
                </small>
              </button>
              <IconButton
                icon={Trash2}
                label={`Delete ${entry.name}`}
                quiet
                onClick={() => setDoomed(entry)}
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

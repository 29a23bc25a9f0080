import { Download, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LOCALE } from '../../shared/text/language.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/Fields.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { allDrawings, setDeleted } from './drawings.ts';
import { downloadAll } from './files.ts';
import { isHeldElsewhere } from './markers.ts';
import { SoloError } from './sentences.ts';
import type { DialogProps } from './session.ts';
import { type DrawingInfo, MAX_DRAWING_NAME, RESTORE_DAYS } from './stored-drawings.ts';

export function DrawingsDialog({ session, onClose }: DialogProps): JSX.Element {
  const [list, setList] = useState<readonly DrawingInfo[]>([]);
  const { attempt, busy, error } = useAttempt();
  const open = session.drawing.value;
  const [name, setName] = useState(session.name.value);
  const refresh = async (): Promise<void> => setList(await allDrawings());
  useEffect(() => attempt(refresh), []);
  const rename = (typed: string): void => {
    setName(typed);
    if (typed.trim()) open?.rename(typed.trim());
  };
  const remove = ({ id, name }: DrawingInfo): void =>
    attempt(async () => {
      if (isHeldElsewhere(id)) throw new SoloError({ key: 'drawing-in-use', name });
      await setDeleted(id, true).then(refresh);
    });
  const others = list.filter(
    ({ id, isPlaceholder }) => id !== open?.info.value.id && !isPlaceholder,
  );
  const deleted = others.filter(({ deletedAt }) => deletedAt);

  return (
    <Dialog title={t('Your drawings')} onClose={onClose}>
      <div class="stack">
        <TextField
          label={tIn('a drawing', 'Name of the one in view')}
          value={name}
          maxLength={MAX_DRAWING_NAME}
          onInput={rename}
        />
        {others
          .filter(({ deletedAt }) => !deletedAt)
          .map((info) => (
            <div key={info.id} class="row drawing">
              <button
                class="button grow"
                onClick={() => attempt(() => session.openDrawing(info.id).then(onClose))}
              >
                <bdi>{info.name}</bdi>
                <small>
                  {new Date(info.usedAt).toLocaleString(LOCALE, {
                    dateStyle: 'medium',
                    timeStyle: 'short',
                  })}
                </small>
              </button>
              <IconButton
                icon={Trash2}
                label={t('Delete {name}', { name: info.name })}
                quiet
                onClick={() => remove(info)}
              />
            </div>
          ))}
        {deleted.length > 0 && (
          <details class="deleted-drawings">
            <summary class="hint">
              {t('Deleted in the last {days, plural, other {# days}}: {count}', {
                days: RESTORE_DAYS,
                count: deleted.length,
              })}
            </summary>
            {deleted.map(({ id, name }) => (
              <div key={id} class="row drawing">
                <bdi class="grow">{name}</bdi>
                <button
                  class="button quiet"
                  aria-label={t('Bring back {name}', { name })}
                  onClick={() => attempt(() => setDeleted(id, false).then(refresh))}
                >
                  {t('Bring back')}
                </button>
              </div>
            ))}
          </details>
        )}
        <ErrorLine error={error} />
        <div class="pairs">
          <button class="button" onClick={() => attempt(() => session.newDrawing().then(onClose))}>
            <Plus /> {t('New drawing')}
          </button>
          <button
            class="button"
            aria-busy={busy}
            onClick={() => attempt(() => downloadAll(session))}
          >
            <Download /> {t('Download all')}
          </button>
        </div>
        <p class="hint">
          {t(
            'They are kept only in this browser, which may clear them. Safari does so after a week away.',
          )}
        </p>
      </div>
    </Dialog>
  );
}

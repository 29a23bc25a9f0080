import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { FileMessage } from '../../shared/formats/sentences.ts';
import { type Writable, WRITABLE, WRITERS } from '../../shared/formats/write.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { useReachableRoot } from '../api/reachable-root.ts';
import { download } from '../browser/download.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ChoiceField } from '../ui/Fields.tsx';
import { Form } from '../ui/Form.tsx';
import { errorText, toError } from '../ui/text.ts';
import { fileNameFor } from './files.ts';
import { soloText } from './sentences.ts';
import type { DialogProps } from './session.ts';

const FORMATS = WRITABLE.map(
  (format) => [format, `${WRITERS[format].name} (${WRITERS[format].extension})`] as const,
);

export function ExportDialog({ session, onClose }: DialogProps): JSX.Element {
  const name = session.name.value;
  const [format, setFormat] = useState<Writable>('rle');
  const [fragment, setFragment] = useState<string | Error | null>(null);
  /** What the chosen format would lose, or null if nothing is known to be lost. */
  const [loss, setLoss] = useState<FileMessage | Error | null>(null);
  const root = useReachableRoot();
  // The dialog may open while a reload is still catching up.
  const isSeeking = session.playback.mode.value.kind === 'seeking';
  useEffect(() => {
    if (!isSeeking)
      void session
        .call((worker, page) => worker.share(page, name))
        .catch(toError)
        .then(setFragment);
  }, [isSeeking]);
  useEffect(() => {
    if (!isSeeking)
      void session
        .call<FileMessage | null>(async (worker, page) => worker.lossIn(page, format, name))
        .catch(toError)
        .then(setLoss);
  }, [isSeeking, format]);

  const save = async (): Promise<void> =>
    download(
      fileNameFor(name, format),
      await session.call((worker, page) => worker.write(page, format, name)),
    );
  return (
    <Dialog title={t('Export this board')} onClose={onClose}>
      <Form action={t('Save file')} onSubmit={save}>
        {session.display.value.generation > 0n && (
          <p>{t('This is the generation in view. To export the start, press Reset first.')}</p>
        )}
        <p class="hint">{t('A link that holds the pattern, its grid and its rule:')}</p>
        <div class="share">
          {typeof fragment === 'string' && root ? (
            <CopyField
              label={tIn('a noun: the link for sharing', 'Share link')}
              text={`${root}solo${fragment}`}
            />
          ) : (
            <p>{fragment instanceof Error ? errorText(fragment) : t('Making the link…')}</p>
          )}
        </div>
        <ChoiceField label={t('Or a file')} value={format} options={FORMATS} onChange={setFormat} />
        <p class="hint">{loss && soloText(loss)}</p>
      </Form>
    </Dialog>
  );
}

import { FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../shared/text/translate.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { ErrorLine, Form, useAttempt } from '../ui/Form.tsx';
import type { PatternImporter } from './importer.ts';

const GLIDER_RLE = 'bo$2bo$3o!';

export function ImportDialog({
  importer,
  onClose,
}: {
  readonly importer: PatternImporter;
  readonly onClose: () => void;
}): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const { attempt, error } = useAttempt();
  const read = (source: File | string): Promise<void> => importer.import(source).then(onClose);
  return (
    <Dialog title={t('Import a pattern')} onClose={onClose}>
      <Form
        action={t('Import text')}
        onSubmit={() => read(box.current?.value ?? '')}
        onCancel={onClose}
      >
        <FileButton onFiles={([file]) => attempt(() => read(file))}>
          <FolderOpen /> {t('Choose a file')}
        </FileButton>
        <ErrorLine error={error} />
        <label class="field">
          {t('Or paste its text')}
          <textarea ref={box} rows={6} placeholder={GLIDER_RLE} spellcheck={false} />
        </label>
        <p class="hint">
          {t(
            'RLE, macrocell, plaintext, Life 1.05 and 1.06, course files, pictures of a grid and apgcodes, gzipped or not. It opens as a drawing of its own.',
          )}
        </p>
      </Form>
    </Dialog>
  );
}

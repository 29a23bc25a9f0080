import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lossIn, type Writable, WRITABLE, WRITERS } from '../../shared/formats/write.ts';
import { useReachableRoot } from '../api/reachable-root.ts';
import { download } from '../browser/download.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ChoiceField } from '../ui/Fields.tsx';
import { Form, useAttempt } from '../ui/Form.tsx';
import { errorText } from '../ui/text.ts';
import { soloText } from './sentences.ts';
import type { DialogProps } from './session.ts';

const FORMATS = WRITABLE.map(
  (format) => [format, `${WRITERS[format].name} (${WRITERS[format].extension})`] as const,
);

export function ExportDialog({ session, onClose }: DialogProps): JSX.Element {
  const { grid, rule } = session.setup.value;
  const [format, setFormat] = useState<Writable>('rle');
  const [fragment, setFragment] = useState<string | null>(null);
  const { attempt, error } = useAttempt();
  const root = useReachableRoot();
  useEffect(
    () =>
      attempt(async () => setFragment(await session.call((worker, page) => worker.share(page)))),
    [],
  );

  const loss = lossIn(format, { grid, rule, comments: [], ...session.notes });
  const name = session.drawings.open.value?.name.replace(/\.\w{2,5}(\.gz)?$/, '') || 'pattern';
  const save = async (): Promise<void> =>
    download(
      `${name}${WRITERS[format].extension}`,
      await session.call((worker, page) => worker.write(page, format, null)),
    );
  return (
    <Dialog title="Export this board" onClose={onClose}>
      <Form action="Save file" onSubmit={save}>
        <p class="hint">A link that holds the pattern, its grid and its rule:</p>
        <div class="share">
          {fragment && root ? (
            <CopyField label="Share link" text={`${root}solo${fragment}`} />
          ) : (
            <p>{error ? errorText(error) : 'Making the link…'}</p>
          )}
        </div>
        <ChoiceField label="Or a file" value={format} options={FORMATS} onChange={setFormat} />
        <p class="hint">{loss ? soloText(loss) : 'This format holds everything.'}</p>
      </Form>
    </Dialog>
  );
}

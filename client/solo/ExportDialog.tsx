import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { patternOf } from '../../shared/formats/layout.ts';
import { lossIn, WRITABLE, type Writable, WRITERS } from '../../shared/formats/write.ts';
import { download } from '../download.ts';
import { CopyField } from '../parts/CopyField.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { ChoiceField } from '../parts/Fields.tsx';
import { Form, useAttempt } from '../parts/Form.tsx';
import { useReachableRoot } from '../parts/reachable-root.ts';
import type { DialogProps } from './props.ts';

const FORMATS = WRITABLE.map(
  (format) => [format, `${WRITERS[format].name} (${WRITERS[format].extension})`] as const,
);

export function ExportDialog({ sandbox, onClose }: DialogProps): JSX.Element {
  const [setup] = useState(sandbox.current);
  const pattern = useMemo(() => patternOf(setup.board, setup.rule, setup.edges), [setup]);
  const [format, setFormat] = useState<Writable>('rle');
  const [fragment, setFragment] = useState<string | null>(null);
  const { attempt, error } = useAttempt();
  const root = useReachableRoot();
  useEffect(() => attempt(async () => setFragment(await sandbox.worker.share(setup))), [setup]);

  const save = async (): Promise<void> =>
    download(`pattern${WRITERS[format].extension}`, await sandbox.worker.write(format, setup));
  return (
    <Dialog title="Export this board" onClose={onClose}>
      <Form action="Save file" onSubmit={save}>
        <p class="hint">A link that holds the pattern, its grid and its rule:</p>
        <div class="share">
          {fragment && root ? (
            <CopyField label="Share link" text={`${root}solo${fragment}`} />
          ) : (
            <p>{error ?? 'Making the link…'}</p>
          )}
        </div>
        <ChoiceField label="Or a file" value={format} options={FORMATS} onChange={setFormat} />
        <p class="hint">{lossIn(format, pattern) ?? 'This format holds everything.'}</p>
      </Form>
    </Dialog>
  );
}

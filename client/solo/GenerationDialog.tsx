import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { numberText } from '../../shared/text/quantities.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { parseWholeNumber } from '../../shared/text/words.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/Fields.tsx';
import { Form } from '../ui/Form.tsx';
import { SoloError } from './sentences.ts';
import type { DialogProps } from './session.ts';

const MAX_ON_GRID = 10n ** 9n;
const MAX_ON_PLANE = 10n ** 60n;

export function GenerationDialog({ session, onClose }: DialogProps): JSX.Element {
  const [typed, setTyped] = useState(String(session.display.peek().generation));
  const { grid } = session.setup.value;
  const submit = (): void => {
    const target = parseWholeNumber(typed);
    if (target === null || target > (grid ? MAX_ON_GRID : MAX_ON_PLANE))
      throw new SoloError({
        key: 'generation-range',
        max: grid ? numberText(MAX_ON_GRID) : '10^60',
      });
    session.playback.seek(target);
    onClose();
  };
  return (
    <Dialog title={t('Go to a generation')} onClose={onClose}>
      <Form action={tIn('to a generation', 'Go')} onSubmit={submit} onCancel={onClose}>
        <TextField label={t('Generation')} value={typed} spellcheck={false} onInput={setTyped} />
        <p class="hint">{t('Such as 5206, 1e6 or 2^20.')}</p>
      </Form>
    </Dialog>
  );
}

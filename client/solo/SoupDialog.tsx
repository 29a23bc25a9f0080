import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Box } from '../../shared/life/board.ts';
import { check, wholeNumber } from '../../shared/text/check.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { NumberField } from '../ui/Fields.tsx';
import { Form } from '../ui/Form.tsx';
import { SoloError } from './sentences.ts';
import type { DialogProps } from './session.ts';
import { MAX_GRID_SIDE } from './worker/protocol.ts';

const PERCENT = [1, 100] as const;
const SIDE_ON_PLANE = 32;

export function SoupDialog({
  session,
  selected,
  onClose,
}: DialogProps & { readonly selected: Box | null }): JSX.Element {
  const [typed, setTyped] = useState('35');
  const [lifetime] = useState(() => new AbortController());
  const { grid } = session.setup.value;
  const [x, y] = [session.camera.viewport.value.x, session.camera.viewport.value.y].map((middle) =>
    Math.round(middle - SIDE_ON_PLANE / 2),
  );
  const box =
    selected ??
    (grid ? { x: 0, y: 0, ...grid } : { x, y, width: SIDE_ON_PLANE, height: SIDE_ON_PLANE });
  const close = (): void => {
    lifetime.abort();
    onClose();
  };

  const fill = async (): Promise<void> => {
    const percent = check(wholeNumber(...PERCENT), Number(typed || NaN), t('Density in percent'));
    if (Math.max(box.width, box.height) > MAX_GRID_SIDE)
      throw new SoloError({ key: 'soup-too-large', max: MAX_GRID_SIDE });
    const board = await session.call((worker) => worker.soup(box, percent / 100));
    if (lifetime.signal.aborted) return;
    session.report(
      session.edit({ kind: 'replace', board, at: session.camera.pointOf([box.x, box.y]) }),
    );
    onClose();
  };
  return (
    <Dialog title={t('Random soup')} onClose={close}>
      <Form
        action={
          selected
            ? t('Fill the selection')
            : grid
              ? t('Fill the grid')
              : tIn('a square area of many cells', 'Fill a square')
        }
        onSubmit={fill}
        onCancel={close}
      >
        <NumberField
          label={t('Density in percent')}
          range={PERCENT}
          value={typed}
          onInput={setTyped}
        />
        {!selected && (
          <p class="hint">
            {grid
              ? t('To fill only a part, select it first.')
              : t('To fill other than {side}×{side} squares, select it first.', {
                  side: SIDE_ON_PLANE,
                })}
          </p>
        )}
      </Form>
    </Dialog>
  );
}

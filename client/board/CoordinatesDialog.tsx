import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { EntryRefusal, parseCoordinates } from '../../shared/formats/coordinates.ts';
import type { Cell } from '../../shared/life/board.ts';
import { t } from '../../shared/text/translate.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { MessageError } from '../ui/text.ts';
import { boardText } from './sentences.ts';

interface Props {
  readonly hint: string;
  readonly example: string;
  readonly faultOf: (cell: Cell) => Error | null;
  /** May throw, to refuse the list as a whole. */
  readonly onAdd: (cells: Cell[]) => void;
  readonly onClose: () => void;
}

/**
 * A dialog for typing cells. It reports and selects the first bad entry, and adds nothing until all
 * are valid.
 */
export function CoordinatesDialog({ hint, example, faultOf, onAdd, onClose }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);

  const read = (text: string): Cell[] =>
    parseCoordinates(text).map(({ cell, start, end }, index) => {
      const reason = faultOf(cell);
      if (!reason) return cell;
      box.current?.setSelectionRange(start, end);
      throw new MessageError(boardText, { key: 'entry-refused', entry: index + 1, reason });
    });

  const submit = (): void => {
    try {
      const cells = read(box.current?.value ?? '');
      if (cells.length === 0) throw new MessageError(boardText, { key: 'no-cells-typed', example });
      onAdd(cells);
      onClose();
    } catch (error) {
      box.current?.focus();
      if (error instanceof EntryRefusal) box.current?.setSelectionRange(error.start, error.end);
      throw error;
    }
  };

  return (
    <Dialog title={t('Type cells')} onClose={onClose}>
      <Form action={t('Add cells')} onSubmit={submit} onCancel={onClose}>
        <label class="field">
          {t('Cells, as (x,y)')}
          <textarea ref={box} rows={5} placeholder={example} spellcheck={false} />
        </label>
        <p class="hint">
          {t('x is the column and y the row, from 0 at the top left.')} {hint}
        </p>
      </Form>
    </Dialog>
  );
}

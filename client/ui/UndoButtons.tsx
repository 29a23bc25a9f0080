import { Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../shared/text/translate.ts';
import { IconButton } from './IconButton.tsx';
import { useShortcuts } from './shortcuts.ts';

interface Undoable {
  readonly history: { readonly canUndo: boolean; readonly canRedo: boolean };
  undo(): void;
  redo(): void;
}

export function UndoButtons({ work }: { readonly work: Undoable }): JSX.Element {
  useShortcuts(t('Editing'), [
    [t('Undo'), ['Ctrl+Z'], () => work.undo()],
    [t('Redo'), ['Ctrl+Shift+Z', 'Ctrl+Y'], () => work.redo()],
  ]);
  return (
    <>
      <IconButton
        icon={Undo2}
        label={t('Undo')}
        disabled={!work.history.canUndo}
        onClick={() => work.undo()}
      />
      <IconButton
        icon={Redo2}
        label={t('Redo')}
        disabled={!work.history.canRedo}
        onClick={() => work.redo()}
      />
    </>
  );
}

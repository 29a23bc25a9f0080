import type { JSX } from 'preact';
import { type Cell, isInside } from '../../shared/life/board.ts';
import { cellName } from '../../shared/patterns/shape.ts';
import { joinSentences } from '../../shared/text/message.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { CoordinatesDialog } from '../board/CoordinatesDialog.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { DrawingsDialog } from './DrawingsDialog.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { GenerationDialog } from './GenerationDialog.tsx';
import { GridDialog } from './GridDialog.tsx';
import { IdentifyDialog } from './IdentifyDialog.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { LibraryDialog } from './LibraryDialog.tsx';
import { SoloError, soloText } from './sentences.ts';
import type { DialogProps } from './session.ts';
import { SoupDialog } from './SoupDialog.tsx';
import { settledStatus } from './status.ts';
import type { SoloTools } from './tools.ts';

export type DialogName =
  | 'grid'
  | 'cells'
  | 'soup'
  | 'generation'
  | 'library'
  | 'import'
  | 'export'
  | 'identify'
  | 'drawings';

interface Props extends DialogProps {
  readonly tools: SoloTools;
}

/** Whichever dialog is open, if any. */
export function Dialogs({
  name,
  ...props
}: Props & { readonly name: DialogName | null }): JSX.Element | null {
  const { session, tools, onClose } = props;
  const { playback } = session;
  const settled = playback.isAskingAboutCycle.value ? session.display.peek().settled : null;
  if (settled) {
    return (
      <Confirm
        title={t('A cycle')}
        action={tIn('with a run', 'Go on')}
        cancelAction={t('Stop')}
        onConfirm={() => playback.run()}
        onClose={() => playback.pause()}
      >
        {joinSentences(soloText(settledStatus(settled)), t('Stop here, or go on?'))}
      </Confirm>
    );
  }
  switch (name) {
    case null:
      return null;
    case 'grid':
      return <GridDialog {...props} />;
    case 'library':
      return <LibraryDialog {...props} importer={tools.importer} />;
    case 'import':
      return <ImportDialog importer={tools.importer} onClose={onClose} />;
    case 'export':
      return <ExportDialog {...props} />;
    case 'drawings':
      return <DrawingsDialog {...props} />;
    case 'cells':
      return <CellsDialog {...props} />;
    case 'generation':
      return <GenerationDialog {...props} />;
    case 'soup':
      return <SoupDialog {...props} selected={tools.selection.box.value} />;
    case 'identify':
      return <IdentifyDialog {...props} region={tools.selected} />;
  }
}

function CellsDialog({ session, tools, onClose }: Props): JSX.Element {
  const { grid } = session.setup.value;
  const limits = grid && { lastX: grid.width - 1, lastY: grid.height - 1 };
  const faultOf = (cell: Cell): Error | null => {
    if (grid ? isInside(grid, ...cell) : cell.every((index) => Math.abs(index) < 1e15)) return null;
    const square = cellName(cell);
    return new SoloError(
      limits ? { key: 'cell-off-grid', square, ...limits } : { key: 'cell-off-plane', square },
    );
  };
  return (
    <CoordinatesDialog
      hint={
        limits
          ? t('Here x runs from 0 to {lastX} and y from 0 to {lastY}.', limits)
          : t('Here x and y may be negative, and have up to 15 digits.')
      }
      example="(1,0) (2,1) (0,2) (1,2) (2,2)"
      faultOf={faultOf}
      onAdd={(cells) => session.report(tools.pen.add(cells))}
      onClose={onClose}
    />
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Cell, isInside } from '../../shared/life/board.ts';
import { cellName } from '../../shared/patterns/shape.ts';
import { CoordinatesDialog } from '../board/CoordinatesDialog.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { toError } from '../ui/text.ts';
import { DrawingsDialog } from './DrawingsDialog.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { GenerationDialog } from './GenerationDialog.tsx';
import { GridDialog } from './GridDialog.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { LibraryDialog } from './LibraryDialog.tsx';
import { SoloError, type SoloMessage, soloText } from './sentences.ts';
import type { DialogProps } from './session.ts';
import { SoupDialog } from './SoupDialog.tsx';
import { identificationStatus, settledStatus } from './status.ts';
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
        title="A cycle"
        action="Go on"
        cancelAction="Stop"
        onConfirm={() => playback.run()}
        onClose={() => playback.pause()}
      >
        {soloText(settledStatus(settled))} Stop here, or go on?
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
      return <IdentifyDialog {...props} />;
  }
}

function CellsDialog({ session, tools, onClose }: Props): JSX.Element {
  const { grid } = session.setup.value;
  const faultOf = (cell: Cell): Error | null => {
    if (grid ? isInside(grid, ...cell) : cell.every((index) => Math.abs(index) < 1e15)) return null;
    const square = cellName(cell);
    return new SoloError(
      grid
        ? { key: 'cell-off-grid', square, lastX: grid.width - 1, lastY: grid.height - 1 }
        : { key: 'cell-off-plane', square },
    );
  };
  return (
    <CoordinatesDialog
      hint={
        grid
          ? `Here x runs from 0 to ${grid.width - 1} and y from 0 to ${grid.height - 1}.`
          : 'Here x and y may be negative, and have up to 15 digits.'
      }
      example="(1,0) (2,1) (0,2) (1,2) (2,2)"
      faultOf={faultOf}
      onAdd={(cells) => session.report(tools.pen.add(cells))}
      onClose={onClose}
    />
  );
}

function IdentifyDialog({ session, tools, onClose }: Props): JSX.Element {
  const [answer, setAnswer] = useState<readonly (SoloMessage | Error)[] | null>(null);
  const region = tools.selected;
  useEffect(() => {
    const lifetime = new AbortController();
    const search = async (): Promise<SoloMessage[] | null> => {
      await session.call((worker, page) => worker.beginIdentifying(page, region));
      let found = null;
      while (!found && !lifetime.signal.aborted)
        found = await session.call((worker) => worker.identify());
      return found && identificationStatus(found);
    };
    void search()
      .catch((error: unknown) => [toError(error)])
      .then(setAnswer);
    return () => lifetime.abort();
  }, []);
  return (
    <Dialog title={region ? 'Identify the selection' : 'Identify the pattern'} onClose={onClose}>
      <div class="stack">
        <p class="identification" role="status">
          {answer ? soloText(...answer) : 'Running it until it comes back…'}
        </p>
        <p class="hint">
          It is run alone on an endless plane.
          {!region && ' To identify one object of many, select it first.'}
        </p>
      </div>
    </Dialog>
  );
}

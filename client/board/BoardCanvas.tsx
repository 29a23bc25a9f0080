import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { type Box, type Cell, countCells, population } from '../../shared/life/board.ts';
import type { Edges } from '../../shared/life/rule.ts';
import { t } from '../../shared/text/translate.ts';
import { storedValue } from '../browser/storage.ts';
import { BoardFooter } from './BoardFooter.tsx';
import { useRenderer } from './BoardPicture.tsx';
import type { PointedBy } from './renderer.ts';
import type { BoardInput, Scene } from './scene.ts';
import { boardText } from './sentences.ts';
import { contentOf, fateOf } from './square.ts';

interface Props {
  readonly scene: Scene;
  readonly input?: BoardInput | null;
  readonly onPoint?: (cell: Cell | null) => void;
  readonly onPress?: () => void;
  /**
   * If this is set to the board's kind of edges, pointing at a square explains its next generation.
   */
  readonly explain?: Edges | null;
  /** The area to zoom to if the whole board's squares would be too small. */
  readonly focusArea?: Box | null;
  /** The footer's content. Without any, there is no footer, and so no zoom buttons. */
  readonly children?: ComponentChildren;
  /** Extra buttons for the footer. */
  readonly buttons?: ComponentChildren;
}

/** The tip about gestures is shown only until the first press of any board in this browser. */
const hasTouchedBoard = storedValue('touched-board', z.boolean());

export function BoardCanvas(props: Props): JSX.Element {
  const { scene, focusArea = null, input, explain, children, buttons } = props;
  const latest = useRef(props);
  latest.current = props;
  const [pointed, setPointed] = useState<{ cell: Cell; by: PointedBy } | null>(null);
  const [touched, setTouched] = useState(() => hasTouchedBoard.read() === true);
  // The tip about gestures covers part of the board, so it is hidden for good once there is a live
  // cell.
  const blank = useRef(true);
  blank.current &&= population(countCells(scene.board)) === 0;
  const explained = explain && pointed?.by !== 'focus' ? pointed?.cell : null;
  const fate = explain && explained ? [fateOf(scene.board, explain, explained)] : [];
  const { canvas, renderer } = useRenderer(
    { ...scene, explained },
    {
      input: () => latest.current.input ?? null,
      pressed() {
        if (!hasTouchedBoard.read()) hasTouchedBoard.write(true);
        setTouched(true);
        latest.current.onPress?.();
      },
      pointed(cell, by) {
        setPointed(cell && { cell, by });
        latest.current.onPoint?.(cell);
      },
    },
  );
  useLayoutEffect(() => renderer.current?.fit(focusArea), [JSON.stringify(focusArea)]);
  // A tapped square stays pointed at, so clear it whenever explaining is turned on or off.
  useLayoutEffect(() => {
    if (pointed?.by === 'pointer') props.onPoint?.(null);
    setPointed(null);
  }, [explain]);
  // Recomputed only when the cursor moves, or a screen reader would announce every generation.
  const spoken = useMemo(
    () =>
      pointed && pointed.by !== 'pointer' ? boardText(contentOf(scene, pointed.cell), ...fate) : '',
    [pointed],
  );

  return (
    <>
      <div class="board" data-mode={input ? 'draw' : 'pan'}>
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label={
            input
              ? t('The board. Arrow keys move the cursor, and Enter places.')
              : t('The board. Arrow keys move the cursor.')
          }
        />
        {explained && (
          <p class={explained[1] < scene.board.height / 2 ? 'fate low' : 'fate'}>
            {boardText(...fate)}
          </p>
        )}
        {input && children && !touched && blank.current && (
          <p class="fate tip">{t('Two fingers zoom and move the board')}</p>
        )}
        <p class="unseen" aria-live="polite" aria-atomic="true" data-testid="spoken">
          {spoken}
        </p>
      </div>
      {children && (
        <BoardFooter renderer={renderer} canvas={canvas} focusArea={focusArea} buttons={buttons}>
          {children}
        </BoardFooter>
      )}
    </>
  );
}

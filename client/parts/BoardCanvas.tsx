import './board-canvas.css';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box, Cell } from '../../shared/life/board.ts';
import type { BoardInput, Scene } from '../board/scene.ts';
import { BoardView } from '../board/view.ts';
import { IconButton } from './IconButton.tsx';

const ZOOM_STEP = 1.5;

interface Props {
  readonly scene: Scene;
  readonly label: string;
  /** Makes it a picture, which neither pans nor zooms. */
  readonly still?: boolean;
  readonly input?: BoardInput | null;
  readonly onPoint?: (cell: Cell | null) => void;
  /** The part to close in on where squares would be too small. */
  readonly interest?: Box | null;
  /** The line under the board. */
  readonly children?: ComponentChildren;
}

export function BoardCanvas(props: Props): JSX.Element {
  const { scene, label, still = false, interest = null, input, children } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<BoardView>();
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const controls = {
      input: () => latest.current.input ?? null,
      pointed: (cell: Cell | null) => latest.current.onPoint?.(cell),
    };
    const created = new BoardView(
      canvas.current,
      latest.current.scene,
      still ? undefined : controls,
    );
    view.current = created;
    return () => created.destroy();
  }, [still]);
  useLayoutEffect(() => view.current?.show(scene), [scene]);
  useLayoutEffect(() => view.current?.fit(interest), [JSON.stringify(interest)]);

  return (
    <>
      <div class="board" data-mode={still ? 'still' : input ? 'draw' : 'pan'}>
        <canvas ref={canvas} role="img" aria-label={label} />
      </div>
      {!still && (
        <div class="board-foot">
          {children}
          <div class="zoom">
            <IconButton
              icon={ZoomOut}
              label="Zoom out"
              quiet
              onClick={() => view.current?.zoom(1 / ZOOM_STEP)}
            />
            <IconButton
              icon={ZoomIn}
              label="Zoom in"
              quiet
              onClick={() => view.current?.zoom(ZOOM_STEP)}
            />
            <IconButton
              icon={Maximize}
              label="Fit the board"
              quiet
              onClick={() => view.current?.fit(null)}
            />
          </div>
        </div>
      )}
    </>
  );
}

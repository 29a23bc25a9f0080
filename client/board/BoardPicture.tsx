import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type BoardControls, BoardRenderer } from './renderer.ts';
import type { Scene } from './scene.ts';

/** A board that takes no input. */
export function BoardPicture({
  scene,
  label,
}: {
  readonly scene: Scene;
  readonly label: string;
}): JSX.Element {
  const { canvas } = useRenderer(scene);
  return (
    <div class="board">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}

/** Keeps a renderer attached to a canvas. `controls` is read only on the first render. */
export function useRenderer(
  scene: Scene,
  controls?: BoardControls,
): { canvas: RefObject<HTMLCanvasElement>; renderer: RefObject<BoardRenderer> } {
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<BoardRenderer>(null);
  useLayoutEffect(() => {
    renderer.current = canvas.current && new BoardRenderer(canvas.current, scene, controls);
    return () => renderer.current?.destroy();
  }, []);
  useLayoutEffect(() => renderer.current?.show(scene), [scene]);
  return { canvas, renderer };
}

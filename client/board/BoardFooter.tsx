import { Crosshair, Scan, ZoomIn, ZoomOut } from 'lucide-preact';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Box } from '../../shared/life/board.ts';
import { t } from '../../shared/text/translate.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { useShortcuts, usesKeyboard } from '../ui/shortcuts.ts';
import type { BoardRenderer } from './renderer.ts';

const ZOOM_STEP = 1.5;

interface Props {
  readonly renderer: RefObject<BoardRenderer>;
  readonly canvas: RefObject<HTMLCanvasElement>;
  readonly focusArea: Box | null;
  readonly buttons: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The footer under a screen's main board, with the zoom buttons and the board's shortcuts. */
export function BoardFooter({
  renderer,
  canvas,
  focusArea,
  buttons,
  children,
}: Props): JSX.Element {
  const zoomIn = (): void => renderer.current?.zoom(ZOOM_STEP);
  const zoomOut = (): void => renderer.current?.zoom(1 / ZOOM_STEP);
  const fit = (): void => renderer.current?.fit(null);
  const focus = (): void => canvas.current?.focus({ preventScroll: true });
  useShortcuts(t('The board'), [
    [t('Go to the board'), ['B'], focus],
    [t('Move the cursor; with Shift, by five'), ['←', '↑', '→', '↓']],
    // eslint-disable-next-line p2life/no-bare-english -- This is a key's name.
    [t('Draw or stamp there'), ['Enter', 'Space']],
    // eslint-disable-next-line p2life/no-bare-english -- This is a key's name.
    [t('Erase there'), ['Delete']],
    [t('Zoom in'), ['+', '='], zoomIn],
    [t('Zoom out'), ['-'], zoomOut],
    [t('Fit the board'), ['Z'], fit],
  ]);
  // When a change of phase removes the focused control, move a keyboard user's focus to the board.
  useEffect(() => {
    if (usesKeyboard() && document.activeElement === document.body) focus();
  });

  return (
    <div class="board-foot">
      {children}
      <div class="zoom">
        <span class="for-mouse">
          <IconButton icon={ZoomOut} label={t('Zoom out')} quiet onClick={zoomOut} />
        </span>
        <span class={focusArea || buttons ? 'if-wide' : undefined}>
          <IconButton icon={ZoomIn} label={t('Zoom in')} quiet onClick={zoomIn} />
        </span>
        {focusArea && (
          <span class="for-touch">
            <IconButton
              icon={Crosshair}
              label={t('Zoom to your zone')}
              quiet
              onClick={() => renderer.current?.fit(focusArea)}
            />
          </span>
        )}
        <IconButton icon={Scan} label={t('Fit the board')} quiet onClick={fit} />
        {buttons}
      </div>
    </div>
  );
}

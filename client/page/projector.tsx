import { signal } from '@preact/signals';
import { Maximize2, Minimize2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../shared/text/translate.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';

/**
 * Projector mode shows only the board, the names and the score. It is kept outside any room, so
 * that it carries over to a rematch.
 */
const projecting = signal(false);

document.addEventListener('fullscreenchange', () => {
  if (!document.fullscreenElement) projecting.value = false;
});

/** Where the browser has no full screen, as on an iPhone, the board still fills the window. */
export function setProjecting(on: boolean): void {
  projecting.value = on;
  if (!document.fullscreenEnabled || on === (document.fullscreenElement !== null)) return;
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(
    () => undefined,
  );
}

/** Returns whether projector mode is on. A screen that does not allow it turns it off. */
export function useProjecting(allowed: boolean): boolean {
  const on = projecting.value;
  useLayoutEffect(() => {
    if (on && !allowed) setProjecting(false);
  }, [on, allowed]);
  return on && allowed;
}

export function ProjectorButton(): JSX.Element {
  const on = projecting.value;
  useShortcuts(t('The board'), [[t('Full screen'), ['F'], () => setProjecting(!on)]]);
  return (
    <span class="projector">
      <IconButton
        icon={on ? Minimize2 : Maximize2}
        label={on ? t('Leave full screen') : t('Full screen')}
        quiet
        onClick={() => setProjecting(!on)}
      />
    </span>
  );
}

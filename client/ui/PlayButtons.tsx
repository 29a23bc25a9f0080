import { Pause, Play, StepBack, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../shared/text/translate.ts';
import { IconButton } from './IconButton.tsx';
import { useShortcuts } from './shortcuts.ts';

interface Props {
  readonly playing: boolean;
  /** The middle button's label while paused. */
  readonly action: string;
  readonly primary?: boolean;
  readonly onToggle: () => void;
  readonly onStep: (by: number) => void;
}

export function PlayButtons({ playing, action, primary, onToggle, onStep }: Props): JSX.Element {
  useShortcuts(t('Running'), [
    [t('Play or pause'), ['P'], onToggle],
    [t('Step back'), [','], () => onStep(-1)],
    [t('Step'), ['.'], () => onStep(1)],
  ]);
  return (
    <>
      <IconButton icon={StepBack} label={t('Step back')} onClick={() => onStep(-1)} />
      <button class={primary ? 'button primary run' : 'button run'} onClick={onToggle}>
        {playing ? <Pause /> : <Play />}
        {playing ? t('Pause') : action}
      </button>
      <IconButton icon={StepForward} label={t('Step')} onClick={() => onStep(1)} />
    </>
  );
}

import { Pause, Play, StepBack, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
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
  useShortcuts('Running', [
    ['Play or pause', ['P'], onToggle],
    ['Step back', [','], () => onStep(-1)],
    ['Step', ['.'], () => onStep(1)],
  ]);
  return (
    <>
      <IconButton icon={StepBack} label="Step back" onClick={() => onStep(-1)} />
      <button class={primary ? 'button primary run' : 'button run'} onClick={onToggle}>
        {playing ? <Pause /> : <Play />}
        {playing ? 'Pause' : action}
      </button>
      <IconButton icon={StepForward} label="Step" onClick={() => onStep(1)} />
    </>
  );
}

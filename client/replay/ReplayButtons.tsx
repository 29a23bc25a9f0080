import type { JSX } from 'preact';
import { tIn } from '../../shared/text/translate.ts';
import { PlayButtons } from '../ui/PlayButtons.tsx';
import type { ReplayPlayback } from './playback.ts';

export function ReplayButtons({ playback }: { readonly playback: ReplayPlayback }): JSX.Element {
  return (
    <PlayButtons
      playing={playback.playing.value}
      action={
        playback.atEnd
          ? tIn('a button that plays it again', 'Replay')
          : tIn('a button that starts playback', 'Play')
      }
      onToggle={() => playback.toggle()}
      onStep={(by) => playback.step(by)}
    />
  );
}

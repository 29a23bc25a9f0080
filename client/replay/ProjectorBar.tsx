import { Pause, Play, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { lastGeneration, type Settings } from '../../shared/match/settings.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import type { ReplayPlayback } from './playback.ts';

interface Props {
  readonly settings: Settings;
  readonly generation: number;
  /** The result in words, when the board shows the end of the match. */
  readonly result: string | null;
  readonly replay: ReplayPlayback | null;
  /** The arena that paired the match. */
  readonly arena?: string | null;
}

/** What a projector shows under the board, in place of the status line and the panel. */
export function ProjectorBar({ settings, generation, result, replay, arena }: Props): JSX.Element {
  const playing = replay?.playing.value;
  return (
    <div class="projector-bar" data-testid="projector-bar">
      <span>
        {t('Generation {generation} of {last}', { generation, last: lastGeneration(settings) })}
      </span>
      <strong>{result}</strong>
      {replay && (
        <button class="button" onClick={() => replay.toggle()}>
          {playing ? <Pause /> : <Play />}
          {playing ? t('Pause') : tIn('a button that starts playback', 'Play')}
        </button>
      )}
      {arena && (
        <Link href={`/a/${arena}`} class="button">
          <Trophy /> {t('Arena')}
        </Link>
      )}
    </div>
  );
}

import { Download, Grid3x3, Share2, SkipBack, SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { P2LIFE } from '../../shared/life/rule.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { AnalyseButton, studyOfMatch } from '../analysis/AnalyseButton.tsx';
import { download } from '../browser/download.ts';
import { ScoreGraph } from '../match/ScoreGraph.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { SpeedSlider } from '../ui/SpeedSlider.tsx';
import { REPLAY_SPEEDS, type ReplayPlayback } from './playback.ts';
import { ReplayButtons } from './ReplayButtons.tsx';
import { ShareDialog } from './ShareDialog.tsx';

interface Props {
  readonly playback: ReplayPlayback;
  /** The room's id. A file has none. */
  readonly room?: string;
}

export function ReplayControls({ playback, room }: Props): JSX.Element {
  const [sharing, setSharing] = useState(false);
  const [, navigate] = useLocation();
  const { attempt, error } = useAttempt();
  const { replay, position } = playback;

  const openInSolo = async (): Promise<void> => {
    const [{ patternOf }, { makeShareFragment }] = await Promise.all([
      import('../../shared/formats/layout.ts'),
      import('../../shared/formats/share.ts'),
    ]);
    navigate(
      `/solo${await makeShareFragment(patternOf(position.board, P2LIFE, replay.settings.edges))}`,
    );
  };
  const share = (): void => {
    playback.pause();
    setSharing(true);
  };
  return (
    <section class="card" aria-label={t('Replay')}>
      <div>
        <ScoreGraph
          settings={replay.settings}
          samples={playback.scores}
          cursor={position.generation}
        />
        <input
          type="range"
          class="scrubber"
          aria-label={tIn('the place in a replay', 'Position')}
          aria-valuetext={t('Generation {generation}', { generation: position.generation })}
          min={0}
          max={playback.positions.length - 1}
          value={playback.index.value}
          onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="toolbar">
        <IconButton icon={SkipBack} label={t('To the start')} onClick={() => playback.seek(0)} />
        <ReplayButtons playback={playback} />
        <IconButton
          icon={SkipForward}
          label={t('To the end')}
          onClick={() => playback.seek(Infinity)}
        />
      </div>
      <SpeedSlider
        speeds={REPLAY_SPEEDS}
        speed={playback.speed.value}
        onChange={(speed) => (playback.speed.value = speed)}
      />
      <AnalyseButton study={() => studyOfMatch(replay, playback.roundToAnalyse)} />
      <button class="button" onClick={() => attempt(openInSolo)}>
        <Grid3x3 /> {t('Open this position in Solo Life')}
      </button>
      <button
        class="button"
        onClick={() => download('p2life-replay.json', `${JSON.stringify(replay)}\n`)}
      >
        <Download /> {t('Download the replay')}
      </button>
      <button class="button" onClick={share}>
        <Share2 /> {room ? t('Share a link or a GIF') : t('Make a GIF')}
      </button>
      {sharing && <ShareDialog playback={playback} room={room} onClose={() => setSharing(false)} />}
      <ErrorLine error={error} />
    </section>
  );
}

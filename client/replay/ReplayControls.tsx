import { Download, Grid3x3, SkipBack, SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { patternOf } from '../../shared/formats/layout.ts';
import { makeShareFragment } from '../../shared/formats/share.ts';
import { P2LIFE } from '../../shared/life/rule.ts';
import { download } from '../download.ts';
import { ErrorLine, useAttempt } from '../parts/Form.tsx';
import { IconButton } from '../parts/IconButton.tsx';
import { PlayButtons } from '../parts/PlayButtons.tsx';
import { SpeedSlider } from '../parts/SpeedSlider.tsx';
import { ScoreGraph } from '../room/ScoreGraph.tsx';
import { REPLAY_SPEEDS, type ReplayPlayer } from './player.ts';

export function ReplayControls({ player }: { readonly player: ReplayPlayer }): JSX.Element {
  const [, navigate] = useLocation();
  const { attempt, error } = useAttempt();
  const { replay, position } = player;

  const openInSandbox = async (): Promise<void> => {
    navigate(
      `/solo${await makeShareFragment(patternOf(position.board, P2LIFE, replay.settings.edges))}`,
    );
  };
  return (
    <section class="card" aria-label="Replay">
      <div>
        <ScoreGraph
          settings={replay.settings}
          samples={player.scores}
          cursor={position.generation}
        />
        <input
          type="range"
          class="scrubber"
          aria-label="Position"
          aria-valuetext={`Generation ${position.generation}`}
          min={0}
          max={player.last}
          value={player.index.value}
          onInput={({ currentTarget }) => player.seek(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="toolbar">
        <IconButton icon={SkipBack} label="To the start" onClick={() => player.seek(0)} />
        <PlayButtons
          playing={player.playing.value}
          action={player.atEnd ? 'Replay' : 'Play'}
          onToggle={() => player.toggle()}
          onStep={(by) => player.step(by)}
        />
        <IconButton
          icon={SkipForward}
          label="To the end"
          onClick={() => player.seek(player.last)}
        />
      </div>
      <SpeedSlider
        speeds={REPLAY_SPEEDS}
        speed={player.speed.value}
        onChange={(speed) => (player.speed.value = speed)}
      />
      <button class="button" onClick={() => attempt(openInSandbox)}>
        <Grid3x3 /> Open this position in the sandbox
      </button>
      <button
        class="button"
        onClick={() => download('p2life-replay.json', `${JSON.stringify(replay)}\n`)}
      >
        <Download /> Download the replay
      </button>
      <ErrorLine error={error} />
    </section>
  );
}

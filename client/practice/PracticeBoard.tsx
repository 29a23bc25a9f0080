import { FastForward, RotateCcw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { BoardCanvas } from '../board/BoardCanvas.tsx';
import { Counts } from '../match/Counts.tsx';
import { matchScene } from '../match/scene.ts';
import { ScoreBar } from '../match/ScoreBar.tsx';
import { StatusLine } from '../page/BoardPage.tsx';
import { PlacingTools } from '../placing/PlacingTools.tsx';
import { usePlacingScene } from '../placing/scene.ts';
import { toolStatus } from '../placing/status.ts';
import type { PracticeRound } from './practice-round.ts';

interface Props {
  readonly round: PracticeRound;
  readonly children: ComponentChildren;
}

/**
 * `children` are the names over the score. `status` gives way to a notice, and to the tool in use.
 * A round that stands `alone` counts its generations from 0.
 */
export function PracticeBoard({
  round,
  status,
  alone = false,
  children,
}: Props & { readonly status: string; readonly alone?: boolean }): JSX.Element {
  const { turn, editor } = round;
  const { settings } = turn;
  const run = round.run.value;
  const placing = usePlacingScene(run ? null : editor);
  const showing = editor.preview.showing.value;
  const position = run?.position ?? showing?.position ?? turn.position;
  const revealed = run && position.generation === turn.position.generation ? run.placements : null;
  const scene = placing?.scene ?? {
    ...matchScene(settings, position, revealed, 1000 / round.stepMs),
    running: !revealed && !run?.over,
  };
  const notice = round.notice.current.value;
  // A stamp that is only held does not hide the task.
  const ofTool = !run && (showing || editor.tools.lifted) ? toolStatus(editor) : null;
  return (
    <>
      <ScoreBar settings={settings} position={position} testing={showing !== null}>
        {children}
      </ScoreBar>
      <StatusLine text={notice?.text ?? ofTool ?? status} warning={notice?.warning} />
      <BoardCanvas
        scene={scene}
        input={run || showing ? null : editor}
        explain={run?.over || showing ? settings.edges : null}
        interest={placing?.interest}
        onPoint={(cell) => editor.tools.point(cell)}
        onPress={() => editor.preview.step(0)}
      >
        <Counts
          settings={alone ? { ...settings, rounds: 1 } : settings}
          generation={position.generation - (alone ? turn.position.generation : 0)}
          board={scene.board}
        />
      </BoardCanvas>
    </>
  );
}

/** The tools, or once the round has run, `children` in a card. */
export function PracticeControls({ round, children }: Props): JSX.Element {
  const run = round.run.value;
  if (!run) return <PlacingTools editor={round.editor} />;
  return (
    <section class="card" aria-label="Outcome">
      {run.over ? (
        children
      ) : (
        <button class="button" onClick={() => round.skip()}>
          <FastForward /> Skip to the end
        </button>
      )}
      <button class="button" onClick={() => round.takeBack()}>
        <RotateCcw /> Try again
      </button>
    </section>
  );
}

import { FastForward, RotateCcw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Settings } from '../../shared/match/settings.ts';
import { t } from '../../shared/text/translate.ts';
import { BoardCanvas } from '../board/BoardCanvas.tsx';
import type { Scene } from '../board/scene.ts';
import { Counts } from '../match/Counts.tsx';
import { matchScene } from '../match/scene.ts';
import { ScoreBar } from '../match/ScoreBar.tsx';
import { StatusLine } from '../page/BoardPage.tsx';
import { PlacingTools } from '../placing/PlacingTools.tsx';
import { usePlacingScene } from '../placing/scene.ts';
import { placingText } from '../placing/sentences.ts';
import { toolStatus } from '../placing/status.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import type { PracticeRound, PracticeRun } from './practice-round.ts';

function runScene(settings: Settings, { timeline, placements }: PracticeRun): Scene {
  const { position, atReveal, speed, playing } = timeline;
  return {
    ...matchScene(settings, position, atReveal ? placements : null, speed.value),
    running: playing.value && !atReveal,
  };
}

interface Props {
  readonly round: PracticeRound;
  readonly children?: ComponentChildren;
}

/**
 * The board of a practice round. `children` are the names above the score. A notice or the current
 * tool can replace `status`. A puzzle is no part of a match, so it has no score, and its
 * generations count from the start of its round.
 */
export function PracticeBoard({
  round,
  status,
  children,
}: Props & { readonly status: string }): JSX.Element | null {
  const { turn, editor } = round;
  const { settings } = turn;
  const standalone = round.kind === 'puzzle';
  const run = round.run.value;
  const placing = usePlacingScene(run ? null : editor);
  const showing = editor.preview.showing.value;
  const position = run?.timeline.position ?? showing?.position ?? turn.position;
  const scene = run ? runScene(settings, run) : placing?.scene;
  if (!scene) return null;
  const notice = round.notice.current.value;
  // Merely choosing a stamp does not replace the status, which states the task.
  const toolMessage = !run && (showing || editor.tools.lifted) ? toolStatus(editor.state) : null;
  const override = notice?.parts ?? (toolMessage && [toolMessage]);
  return (
    <>
      {!standalone && (
        <ScoreBar settings={settings} position={position} testing={showing !== null}>
          {children}
        </ScoreBar>
      )}
      <StatusLine
        text={override ? placingText(...override) : status}
        isWarning={notice?.isWarning}
      />
      <BoardCanvas
        scene={scene}
        input={run || showing ? null : editor.strokes}
        explain={round.end || showing ? settings.edges : null}
        focusArea={placing?.focusArea}
        onPoint={(cell) => editor.tools.point(cell)}
        onPress={() => editor.preview.timeline?.pause()}
      >
        <Counts
          settings={standalone ? { ...settings, rounds: 1 } : settings}
          generation={position.generation - (standalone ? turn.position.generation : 0)}
          board={scene.board}
        />
      </BoardCanvas>
    </>
  );
}

/** Shows the placing tools, or after the round has run, `children` in a card. */
export function PracticeControls({ round, children }: Props): JSX.Element {
  const run = round.run.value;
  if (!run) return <PlacingTools editor={round.editor} />;
  return (
    <Outcome round={round} run={run}>
      {children}
    </Outcome>
  );
}

function Outcome({ round, run, children }: Props & { readonly run: PracticeRun }): JSX.Element {
  useShortcuts(t('Placing'), [[t('Try again'), ['L'], () => round.takeBack()]]);
  return (
    <section class="card flat-if-cramped outcome" aria-label={t('Outcome')}>
      {round.end ? (
        children
      ) : (
        <button class="button" onClick={() => run.timeline.seek(Infinity)}>
          <FastForward /> {t('Skip to the end')}
        </button>
      )}
      <button class="button" onClick={() => round.takeBack()}>
        <RotateCcw /> {t('Try again')}
      </button>
    </section>
  );
}

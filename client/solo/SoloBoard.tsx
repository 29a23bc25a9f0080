import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { bySide, type Cell, SIDES } from '../../shared/life/board.ts';
import { shifted } from '../../shared/patterns/shape.ts';
import { numberText } from '../../shared/text/quantities.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { BoardCanvas } from '../board/BoardCanvas.tsx';
import { Swatch } from '../board/CellIcons.tsx';
import { Graph } from '../board/Graph.tsx';
import type { Scene } from '../board/scene.ts';
import { StatusLine } from '../page/BoardPage.tsx';
import { tRich } from '../ui/text.ts';
import { type SoloMessage, soloText } from './sentences.ts';
import type { SoloSession } from './session.ts';
import { runStatus } from './status.ts';
import type { SoloTools } from './tools.ts';

const EASE_MS = 110;

/** Above this speed, generations are too brief to animate. */
const MAX_EASED_SPEED = 20;

interface Props {
  readonly session: SoloSession;
  readonly tools: SoloTools;
}

function sceneOf({ session, tools }: Props): Scene {
  const { playback, camera } = session;
  const { pen, importer, selection, pointed } = tools;
  const [{ grid }, { picture }, viewport] = [
    session.setup.value,
    session.display.value,
    camera.viewport.value,
  ];
  const speed = playback.mode.value.kind === 'running' ? playback.speed.value : 0;
  const scene: Scene = {
    board: pen.board.value,
    plane: grid ? undefined : { camera, at: camera.cellOf(picture.at), shades: picture.shades },
    easeMs: speed > MAX_EASED_SPEED ? 0 : Math.min(EASE_MS, 1000 / speed),
    running: speed > 0,
  };
  const floating = importer.floating.value;
  if (!floating) return { ...scene, selection: selection.shown.value };
  const middle: Cell = grid
    ? [grid.width >> 1, grid.height >> 1]
    : [Math.floor(viewport.x), Math.floor(viewport.y)];
  const box = importer.boxAt(pointed.value ?? middle);
  const fits =
    !grid ||
    (Math.min(box.x, box.y) >= 0 &&
      box.x + box.width <= grid.width &&
      box.y + box.height <= grid.height);
  const { blue, orange } = bySide((side) => shifted(floating.cells[side], box.x, box.y));
  return {
    ...scene,
    selection: box,
    ghost: { side: 'blue', cells: blue, rivals: orange, fits },
  };
}

/** The status of the current tool if it has one, and otherwise that of the run. */
function statusOf({ session, tools }: Props): SoloMessage {
  const floating = tools.importer.floating.value;
  if (floating)
    return floating.name ? { key: 'place-named', name: floating.name } : { key: 'place-pattern' };
  const [display, mode] = [session.display.value, session.playback.mode.value];
  const isIdle = mode.kind === 'paused' && !display.settled;
  const awaitsSelection = tools.input === tools.selection && !tools.selection.shown.value;
  if (isIdle && session.drawing.value?.isTaken.value && !session.isUnused)
    return { key: 'drawing-taken' };
  if (isIdle && session.floating && tools.selection.box.value) return { key: 'selection-floats' };
  return isIdle && awaitsSelection ? { key: 'drag-selection' } : runStatus(display, mode);
}

export function SoloBoard({ session, tools }: Props): JSX.Element {
  const display = session.display.value;
  const notice = session.notice.current.value;
  const pointed = tools.pointed.value;
  const sides = session.setup.value.rule.kind === 'p2life' ? SIDES : SIDES.slice(0, 1);
  // On a phone a pattern is chosen below the board, so the page scrolls back up to show it.
  const hasStamp = tools.importer.floating.value !== null;
  useEffect(() => void scrollTo({ top: 0 }), [hasStamp, session.name.value]);

  return (
    <>
      <StatusLine
        text={soloText(...(notice?.parts ?? [statusOf({ session, tools })]))}
        isWarning={notice?.isWarning}
      />
      <BoardCanvas
        scene={sceneOf({ session, tools })}
        input={tools.input}
        onPoint={(cell) => (tools.pointed.value = cell)}
      >
        <div class="tally">
          <span>
            {tRich('Generation {generation}', {
              generation: (
                <strong data-testid="generation">{numberText(display.generation)}</strong>
              ),
            })}
          </span>
          <span class="row live">
            {tIn('before the counts of live cells', 'Live')}
            {sides.map((side) => (
              <span key={side}>
                {sides.length > 1 && <Swatch side={side} />}{' '}
                <strong data-testid={`live-${side}`}>{numberText(display.counts[side])}</strong>
              </span>
            ))}
          </span>
        </div>
        <div class={display.generation > 0n ? 'population' : 'population blank'}>
          <Graph
            label={t('The population so far')}
            samples={display.samples}
            sides={sides}
            lastGeneration={Math.max(20, Number(display.generation))}
          />
        </div>
        <span class="pointed">{pointed && `(${session.camera.pointOf(pointed).join()})`}</span>
      </BoardCanvas>
    </>
  );
}

import { Play, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cellName } from '../../shared/patterns/shape.ts';
import { signed } from '../../shared/text/words.ts';
import { BoardCanvas } from '../board/BoardCanvas.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useClosable } from '../ui/hooks.ts';
import { LessonBoard } from './lesson-board.ts';
import { LESSONS } from './lessons.ts';
import { helpText } from './sentences.ts';

export function Tutorial({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [index, setIndex] = useState(0);
  const lesson = LESSONS[index];
  const board = useClosable(() => new LessonBoard(lesson), lesson);
  const { hasRun, missingCells, forecast } = board;
  const last = index === LESSONS.length - 1;
  return (
    <Dialog title="How to play" onClose={onClose}>
      <div class="tutorial">
        <div class="lesson" aria-live="polite">
          <h3>
            {lesson.title}{' '}
            <span class="hint">
              {index + 1} of {LESSONS.length}
            </span>
          </h3>
          <p>{lesson.rule}</p>
        </div>
        <BoardCanvas
          scene={board.scene}
          input={hasRun ? null : board}
          explain={hasRun ? 'dead' : null}
          onPoint={(cell) => (board.pointed.value = cell)}
        />
        <p class="prompt" role="status">
          {helpText(...board.prompt)}
          {forecast && <span class="unseen"> Forecast: {signed(forecast.gain)}.</span>}
          {!hasRun && missingCells.length > 0 && (
            <span class="unseen"> Marked: {missingCells.map(cellName).join(' ')}.</span>
          )}
        </p>
        <div class="row">
          <button
            class={!hasRun && missingCells.length === 0 ? 'button primary run' : 'button run'}
            onClick={() => (hasRun ? board.rewind() : board.run())}
          >
            {hasRun ? <RotateCcw /> : <Play />} {hasRun ? 'Again' : 'Run'}
          </button>
          <span class="grow" />
          {/* With `disabled`, the button would lose the focus on reaching the first lesson. */}
          <button
            class="button quiet"
            aria-disabled={index === 0}
            onClick={() => setIndex(Math.max(0, index - 1))}
          >
            Back
          </button>
          <button
            class={hasRun ? 'button primary' : 'button'}
            onClick={() => (last ? onClose() : setIndex(index + 1))}
          >
            {last ? 'Done' : 'Next'}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

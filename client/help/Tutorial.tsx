import { FlaskConical, Play, RotateCcw, RotateCw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { t, tIn } from '../../shared/text/translate.ts';
import { BoardCanvas } from '../board/BoardCanvas.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useClosable } from '../ui/hooks.ts';
import { keyName } from '../ui/key-name.ts';
import { LessonBoard } from './lesson-board.ts';
import { LESSONS } from './lessons.ts';
import { helpText } from './sentences.ts';

export function Tutorial({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [index, setIndex] = useState(0);
  const lesson = LESSONS[index];
  const board = useClosable(() => new LessonBoard(lesson), lesson);
  const last = index === LESSONS.length - 1;
  return (
    <Dialog title={t('How to play')} onClose={onClose}>
      <div class="tutorial" onKeyDown={(event) => keyName(event) === 'R' && board.rotate()}>
        <div class="lesson" aria-live="polite">
          <h3>
            {lesson.title}{' '}
            <span class="hint">
              {t('{number} of {total}', { number: index + 1, total: LESSONS.length })}
            </span>
          </h3>
          <p>{lesson.rule}</p>
        </div>
        <BoardCanvas
          scene={board.scene}
          input={board.isAiming ? board : null}
          explain={board.hasEnded ? 'dead' : null}
          onPoint={(cell) => board.point(cell)}
        />
        <p class="prompt" role="status">
          {helpText(...board.prompt)}
        </p>
        <LessonTools board={board} />
        <div class="row">
          <LessonButton isOff={index === 0} kind="quiet" onPress={() => setIndex(index - 1)}>
            {t('Back')}
          </LessonButton>
          <span class="grow" />
          {last && (
            <Link href="/drill" class="button" onClick={onClose}>
              {t('Try the drill')}
            </Link>
          )}
          <LessonButton
            kind={board.isPassed ? 'primary' : ''}
            onPress={() => (last ? onClose() : setIndex(index + 1))}
          >
            {last ? t('Done') : t('Next')}
          </LessonButton>
        </div>
      </div>
    </Dialog>
  );
}

function LessonTools({ board }: { readonly board: LessonBoard }): JSX.Element {
  const { lesson, isAiming, isReady, hasRun } = board;
  const testRunsLeft = board.testRunsLeft.value;
  const isRunNext = hasRun ? board.hasEnded && !board.isPassed : isReady;
  return (
    <div class="row lesson-tools">
      <LessonButton isOff={!isAiming} onPress={() => board.rotate()}>
        <RotateCw /> {t('Rotate')}
      </LessonButton>
      {lesson.hasTestRuns && (
        <LessonButton isOff={!board.canTest} onPress={() => board.test()}>
          <FlaskConical /> {t('Test ({left})', { left: testRunsLeft })}
        </LessonButton>
      )}
      <LessonButton
        isOff={!isReady}
        kind={isRunNext ? 'primary' : ''}
        onPress={() => (hasRun ? board.rewind() : board.run())}
      >
        {hasRun ? <RotateCcw /> : <Play />}{' '}
        {hasRun
          ? tIn('a button, to play again', 'Again')
          : tIn('a button, to run the round', 'Run')}
      </LessonButton>
    </div>
  );
}

interface ButtonProps {
  readonly isOff?: boolean;
  readonly kind?: string;
  readonly onPress: () => void;
  readonly children: ComponentChildren;
}

/** A button that keeps the focus when it is turned off, which one with `disabled` would lose. */
function LessonButton({ isOff = false, kind = '', onPress, children }: ButtonProps): JSX.Element {
  return (
    <button class={`button ${kind}`} aria-disabled={isOff} onClick={() => isOff || onPress()}>
      {children}
    </button>
  );
}

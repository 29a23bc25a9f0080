import { Check, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { signed } from '../../shared/text/quantities.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { BoardPicture } from '../board/BoardPicture.tsx';
import { progress } from '../browser/progress.ts';
import { Header } from '../page/Header.tsx';
import { useTitle } from '../page/title.ts';
import { useClosable } from '../ui/hooks.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { tRich } from '../ui/text.ts';
import { Drill, LETTERS } from './drill.ts';
import { drillText } from './sentences.ts';

export function DrillScreen(): JSX.Element {
  useTitle(t('Which is better?'));
  const drill = useClosable(() => new Drill(Math.random));
  const isAnswered = drill.answer.value !== null;
  useShortcuts(t('Which is better?'), [
    [t('Choose a move'), LETTERS, (index) => drill.choose(index)],
    [t('Watch again'), ['R'], () => drill.replay()],
    [t('Next position'), ['N'], () => drill.next()],
  ]);
  return (
    <div class="drill">
      <Header />
      <main>
        <div class="drill-head">
          <h1>{t('Which is better?')}</h1>
          <p class="hint" data-testid="streak">
            {tRich('Streak <b>{streak}</b> · Best <b>{best}</b>', {
              streak: drill.streak.value,
              best: progress.value.drillBest,
              b: (text) => <strong>{text}</strong>,
            })}
          </p>
        </div>
        <div class="drill-moves">
          {LETTERS.map((letter, index) => (
            <MoveButton key={letter} drill={drill} index={index} />
          ))}
        </div>
        <div class="drill-foot">
          <p role="status">{drillText(...drill.status)}</p>
          <div class="drill-actions">
            <IconButton
              icon={RotateCcw}
              label={t('Watch again')}
              disabled={!isAnswered}
              onClick={() => drill.replay()}
            />
            {/* With `disabled`, the button would lose the focus on reaching the next position. */}
            <button class="button primary" aria-disabled={!isAnswered} onClick={() => drill.next()}>
              {t('Next')}
            </button>
          </div>
        </div>
      </main>
    </div>
  );
}

interface MoveProps {
  readonly drill: Drill;
  readonly index: number;
}

/** One move on a board of its own. The whole board is the button that chooses it. */
function MoveButton({ drill, index }: MoveProps): JSX.Element {
  const { moves, better } = drill.question.value;
  const chosen = drill.answer.value?.chosen;
  const isAnswered = chosen !== undefined;
  const { features, gain } = moves[index];
  const letter = LETTERS[index];
  return (
    <button
      class={isAnswered && index === better ? 'drill-move better' : 'drill-move'}
      aria-pressed={chosen === index}
      onClick={() => (isAnswered ? drill.replay() : drill.choose(index))}
    >
      <span class="drill-label">
        <b>{letter}</b>
        {isAnswered && <span>{signed(gain)}</span>}
        {isAnswered && index === better && (
          <Check aria-label={tIn('the better of two moves', 'Better')} />
        )}
      </span>
      <BoardPicture
        scene={drill.sceneOf(index)}
        label={drillText({ key: 'move-described', ...features })}
      />
    </button>
  );
}

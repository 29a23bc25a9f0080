import { Eraser, Settings2, Shuffle, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SIDES } from '../../shared/life/board.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { shuffledStart } from '../../shared/match/shuffle.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { Swatch } from '../board/CellIcons.tsx';
import { SettingsDialog } from '../match/SettingsDialog.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { UndoButtons } from '../ui/UndoButtons.tsx';
import { ERASER, type PositionEditor } from './position-editor.ts';

export function SetUpTools({ editor }: { readonly editor: PositionEditor }): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const { settings, brush } = editor;
  const kinds = settings.scoring === 'territory' ? [true, false] : [true];
  return (
    <section
      class="card flat-if-cramped set-up"
      aria-label={tIn('edit a position by hand', 'Set up')}
    >
      <div class="brushes">
        {kinds.flatMap((isCell) =>
          SIDES.map((side) => (
            <button
              key={`${side} ${isCell}`}
              class={isCell ? 'button' : 'button land'}
              aria-pressed={brush.value.side === side && brush.value.isCell === isCell}
              onClick={() => (brush.value = { side, isCell })}
            >
              <Swatch side={side} /> {isCell ? t('Cells') : tIn('territory', 'Land')}
            </button>
          )),
        )}
      </div>
      <div class="toolbar">
        <IconButton
          icon={Eraser}
          label={tIn('a tool', 'Erase')}
          pressed={brush.value === ERASER}
          onClick={() => (brush.value = ERASER)}
        />
        <UndoButtons work={editor} />
        <IconButton
          icon={Shuffle}
          label={t('A shuffled start')}
          onClick={() => editor.replace(shuffledStart(settings, Math.random))}
        />
        <IconButton
          icon={Trash2}
          label={t('An empty board')}
          onClick={() => editor.replace(emptyPosition(settings))}
        />
        <IconButton icon={Settings2} label={t('Settings')} onClick={() => setChoosing(true)} />
      </div>
      {choosing && (
        <SettingsDialog
          purpose="analysis"
          initial={{ settings }}
          onChoose={(chosen) => {
            editor.changeSettings(chosen.settings);
            setChoosing(false);
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </section>
  );
}

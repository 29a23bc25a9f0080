import {
  Dices,
  Eraser,
  type LucideIcon,
  Pencil,
  SquareDashed,
  TextCursorInput,
  Trash2,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { homeZone } from '../../shared/match/settings.ts';
import { cellName } from '../../shared/patterns/shape.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { CoordinatesDialog } from '../board/CoordinatesDialog.tsx';
import { SelectionTools } from '../board/SelectionTools.tsx';
import { usePaste } from '../ui/hooks.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { PlayButtons } from '../ui/PlayButtons.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { tRich } from '../ui/text.ts';
import { UndoButtons } from '../ui/UndoButtons.tsx';
import { DraftActions } from './DraftActions.tsx';
import type { DraftEditor } from './editor.ts';
import { ForecastBar } from './ForecastBar.tsx';
import { StampPalette } from './StampPalette.tsx';
import { placementRefusal } from './status.ts';

export function PlacingTools({ editor }: { readonly editor: DraftEditor }): JSX.Element {
  const [typing, setTyping] = useState(false);
  const { context, turn, cells, locked, cellsLeft, preview } = editor;
  const tool = editor.tools.tool.value.kind;
  const showing = preview.showing.value;
  usePaste((text) => {
    editor.paste(text).catch((error: unknown) => context.notice.showError(error));
  });
  useShortcuts(t('Editing'), [
    [t('Pencil'), ['D', 'Escape'], () => editor.choose({ kind: 'draw' })],
    [t('Eraser'), ['E'], () => editor.choose({ kind: 'erase' })],
    [tIn('a tool', 'Select'), ['S'], () => editor.choose({ kind: 'select' })],
  ]);

  const toolButton = (
    kind: 'draw' | 'erase' | 'select',
    icon: LucideIcon,
    label: string,
  ): JSX.Element => (
    <IconButton
      icon={icon}
      label={label}
      pressed={tool === kind}
      onClick={() => editor.choose({ kind })}
    />
  );
  return (
    <section
      class={`card flat-if-cramped tools ${turn.side}`}
      aria-label={t('Placing')}
      data-saved={context.draftSaved.value}
    >
      <div class="budget">
        <span data-testid="budget">
          {tRich('<b>{left}</b> of {budget, plural, one {# cell} other {# cells}} left', {
            left: cellsLeft,
            budget: turn.budget,
            b: (text) => <strong>{text}</strong>,
          })}
        </span>
        <div class="meter">
          <div style={{ width: `${(cellsLeft / turn.budget) * 100}%` }} />
        </div>
      </div>
      <ForecastBar editor={editor} />
      {showing && (
        <div class="toolbar secondary">
          <PlayButtons
            playing={showing.playing}
            action={
              showing.done
                ? tIn('a button, to play again', 'Again')
                : tIn('start the playback', 'Play')
            }
            onToggle={() => preview.timeline?.toggle()}
            onStep={(by) => preview.timeline?.step(by)}
          />
        </div>
      )}
      <fieldset disabled={locked}>
        <div class="toolbar secondary" hidden={showing !== null}>
          {toolButton('draw', Pencil, tIn('a tool', 'Draw'))}
          {toolButton('erase', Eraser, tIn('a tool', 'Erase'))}
          {toolButton('select', SquareDashed, tIn('a tool', 'Select'))}
          <IconButton
            icon={TextCursorInput}
            label={t('Type cells')}
            onClick={() => setTyping(true)}
          />
          <IconButton icon={Dices} label={t('Random fill')} onClick={() => editor.fill()} />
          <UndoButtons work={editor} />
          <IconButton
            icon={Trash2}
            label={tIn('a button, to remove cells', 'Clear')}
            disabled={cells.length === 0}
            onClick={() => editor.clear()}
          />
        </div>
        {tool === 'select' ? (
          <SelectionTools selection={editor.selection} />
        ) : (
          <StampPalette editor={editor} />
        )}
      </fieldset>
      <DraftActions editor={editor} />
      {typing && <TypeCells editor={editor} onClose={() => setTyping(false)} />}
    </section>
  );
}

function TypeCells({
  editor,
  onClose,
}: {
  readonly editor: DraftEditor;
  readonly onClose: () => void;
}): JSX.Element {
  const { turn } = editor;
  const { x, width, height } = homeZone(turn.settings, turn.side);
  const zone = { left: x, right: x + width - 1, bottom: height - 1 };
  return (
    <CoordinatesDialog
      hint={t('Your home zone has x from {left} to {right} and y from 0 to {bottom}.', zone)}
      example={[0, 1, 2].map((step) => cellName([x + step, 4])).join(' ')}
      faultOf={(cell) => placementRefusal(turn, [cell])}
      onAdd={(cells) => editor.add(cells)}
      onClose={onClose}
    />
  );
}

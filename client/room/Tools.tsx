import './tools.css';
import {
  Dices,
  Eraser,
  FlaskConical,
  History,
  Keyboard,
  Lock,
  LockOpen,
  Pencil,
  Redo2,
  ScanEye,
  Square,
  Trash2,
  Undo2,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cellName } from '../../shared/life/shape.ts';
import { cellFault } from '../../shared/match/placement.ts';
import { homeZone } from '../../shared/match/settings.ts';
import { messageOf } from '../../shared/refusal.ts';
import { counted } from '../../shared/words.ts';
import { CoordinatesDialog } from '../parts/CoordinatesDialog.tsx';
import { usePaste, useShortcuts } from '../parts/hooks.ts';
import { IconButton } from '../parts/IconButton.tsx';
import type { DraftEditor } from './editor.ts';
import { pastedStamp } from './pasted-stamp.ts';
import type { RoomSession } from './session.ts';
import { Stamps } from './Stamps.tsx';

interface Props {
  readonly session: RoomSession;
  readonly editor: DraftEditor;
}

export function Tools({ session, editor }: Props): JSX.Element {
  const [typing, setTyping] = useState(false);
  const { turn, cells, locked, left, history } = editor;
  const tool = editor.tool.value.kind;
  const testing = editor.preview.showing.value?.kind === 'test';
  const blank = cells.length === 0 && turn.round === 1;
  usePaste((text) => {
    try {
      editor.choose({ kind: 'stamp', stamp: pastedStamp(text, turn) });
    } catch (error) {
      session.notice.show(messageOf(error));
    }
  });
  useShortcuts({
    d: () => editor.choose({ kind: 'draw' }),
    escape: () => editor.choose({ kind: 'draw' }),
    e: () => editor.choose({ kind: 'erase' }),
    r: () => editor.rotate(),
    f: () => editor.flip(),
    'ctrl+z': () => editor.undo(),
    'ctrl+y': () => editor.redo(),
    'ctrl+shift+z': () => editor.redo(),
  });

  return (
    <section
      class={`card bare tools ${turn.side}`}
      aria-label="Placing"
      data-saved={session.draftSaved.value}
    >
      <div class="budget">
        <span data-testid="budget">
          <strong>{left}</strong> of {counted(turn.budget, 'cell')} left
        </span>
        <div class="meter">
          <div style={{ width: `${(left / turn.budget) * 100}%` }} />
        </div>
      </div>
      <fieldset disabled={locked}>
        <div class="toolbar">
          <IconButton
            icon={Pencil}
            label="Draw"
            pressed={tool === 'draw'}
            onClick={() => editor.choose({ kind: 'draw' })}
          />
          <IconButton
            icon={Eraser}
            label="Erase"
            pressed={tool === 'erase'}
            onClick={() => editor.choose({ kind: 'erase' })}
          />
          <IconButton icon={Keyboard} label="Type cells" onClick={() => setTyping(true)} />
          <IconButton icon={Dices} label="Random fill" onClick={() => editor.fill()} />
          <IconButton
            icon={Undo2}
            label="Undo"
            disabled={!history.canUndo}
            onClick={() => editor.undo()}
          />
          <IconButton
            icon={Redo2}
            label="Redo"
            disabled={!history.canRedo}
            onClick={() => editor.redo()}
          />
          <IconButton
            icon={Trash2}
            label="Clear"
            disabled={cells.length === 0}
            onClick={() => editor.clear()}
          />
        </div>
        <Stamps editor={editor} />
      </fieldset>
      <div class="toolbar actions">
        <IconButton
          icon={ScanEye}
          label="Show the next births and deaths"
          pressed={session.forecasting.value}
          onClick={() => (session.forecasting.value = !session.forecasting.value)}
        />
        {turn.round > 1 && (
          <IconButton
            icon={History}
            label="See the last round again"
            pressed={editor.preview.showing.value?.kind === 'recap'}
            onClick={() => editor.toggleRecap()}
          />
        )}
        <button class="button grow" disabled={blank} onClick={() => editor.toggleTestRun()}>
          {testing ? <Square /> : <FlaskConical />}
          {testing ? 'Stop test' : 'Test run'}
        </button>
        <button
          class={locked ? 'button grow' : 'button primary grow'}
          disabled={blank && !locked}
          onClick={() => editor.setLocked(!locked)}
        >
          {locked ? <LockOpen /> : <Lock />}
          {locked ? 'Unlock' : cells.length === 0 && !blank ? 'Pass' : 'Lock in'}
        </button>
      </div>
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
  return (
    <CoordinatesDialog
      hint={`Your home zone has x from ${x} to ${x + width - 1} and y from 0 to ${height - 1}.`}
      example={[0, 1, 2].map((step) => cellName([x + step, 4])).join(' ')}
      faultOf={(cell) => cellFault(turn, cell)}
      onAdd={(cells) => editor.add(cells)}
      onClose={onClose}
    />
  );
}

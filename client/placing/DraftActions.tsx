import { FlaskConical, History, Lock, LockOpen, Play, ScanEye, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { Thumbnail } from '../board/CellIcons.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import type { DraftEditor } from './editor.ts';
import { stampsFor } from './stamps.ts';

const LOCK_LABELS = {
  open: 'Lock in',
  locking: 'Locking in…',
  locked: 'Unlock',
  unlocking: 'Unlocking…',
};

/** The buttons for the next step, the recap, a test run and locking in. */
export function DraftActions({ editor }: { readonly editor: DraftEditor }): JSX.Element {
  const [warning, setWarning] = useState(false);
  const { context, turn, cells, locked } = editor;
  const showing = editor.preview.showing.value?.kind;
  const blank = cells.length === 0 && turn.round === 1;
  const state = context.lock.value;
  const busy = state === 'locking' || state === 'unlocking';
  const LockIcon = context.isPractice ? Play : locked ? LockOpen : Lock;
  const lockLabel = context.isPractice ? 'Run' : LOCK_LABELS[state];
  const toggleNextStep = (): void => {
    if (canRunEngine()) context.showsNextStep.value = !context.showsNextStep.value;
    else context.notice.warn({ key: 'next-step-needs-engine' });
  };
  const lock = (): void => {
    if (!locked && !context.isPractice && editor.isDying.value) setWarning(true);
    else editor.setLocked(!locked);
  };
  useShortcuts('Placing', [
    ['Show the next births and deaths', ['N'], toggleNextStep],
    ['Start or stop a test run', ['T'], () => blank || editor.preview.toggleTest(cells)],
    [context.isPractice ? 'Run the round' : 'Lock in, or unlock', ['L'], () => blank || lock()],
  ]);

  return (
    <div class="toolbar actions">
      <IconButton
        icon={ScanEye}
        label="Show the next births and deaths"
        pressed={context.showsNextStep.value}
        onClick={toggleNextStep}
      />
      {turn.round > 1 && context.lastRoundFrames && (
        <IconButton
          icon={History}
          label="See the last round again"
          pressed={showing === 'recap'}
          onClick={() => editor.preview.toggleRecap()}
        />
      )}
      <button class="button grow" disabled={blank} onClick={() => editor.preview.toggleTest(cells)}>
        {showing === 'test' ? <Square /> : <FlaskConical />}
        {showing === 'test' ? 'Stop test' : 'Test run'}
      </button>
      <button
        class={locked ? 'button grow' : 'button primary grow'}
        disabled={blank && !locked}
        aria-busy={busy}
        onClick={() => busy || lock()}
      >
        {!busy && <LockIcon />}
        {state === 'open' && cells.length === 0 && !blank ? 'Pass' : lockLabel}
      </button>
      {warning && <DyingDraftDialog editor={editor} onClose={() => setWarning(false)} />}
    </div>
  );
}

function DyingDraftDialog({
  editor,
  onClose,
}: {
  readonly editor: DraftEditor;
  readonly onClose: () => void;
}): JSX.Element {
  const stamp = stampsFor(editor.turn).at(0);
  const improve = (): void => {
    onClose();
    if (!stamp) return;
    if (editor.cellsLeft < stamp.cells.length) editor.clear();
    editor.choose({ kind: 'stamp', stamp });
  };
  const lockAnyway = (): void => {
    onClose();
    editor.setLocked(true);
  };
  return (
    <Dialog title="These cells die out at once" onClose={onClose}>
      <div class="stack">
        <p>
          A cell needs 2 or 3 friends beside it, so within a few generations nothing is left of
          these.
        </p>
        {stamp && (
          <p class="suggestion">
            <Thumbnail side={editor.turn.side} cells={stamp.cells} />
            <span>
              <b>{stamp.name}.</b> {stamp.hint}, for {stamp.cells.length} cells.
              {editor.cellsLeft < stamp.cells.length && ' It takes the place of your draft.'}
            </span>
          </p>
        )}
        <div class="dialog-actions">
          <button class="button" onClick={lockAnyway}>
            Lock in anyway
          </button>
          <button class="button primary" autofocus onClick={improve}>
            {stamp ? 'Use this stamp' : 'Keep placing'}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

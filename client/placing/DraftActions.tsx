import { Bookmark, History, Lock, LockOpen, Play, ScanEye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '../../shared/life/board.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { isUntouched } from '../../shared/match/position.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { Thumbnail } from '../board/CellIcons.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import type { DraftEditor } from './editor.ts';
import { lastOpening } from './openings.ts';
import { OpeningsDialog } from './OpeningsDialog.tsx';
import { StampSummary } from './StampPalette.tsx';
import { stampsFor } from './stamps.ts';
import { placementRefusal } from './status.ts';
import { TestRunButtons } from './TestRunButtons.tsx';

const LOCK_LABELS = {
  open: t('Lock in'),
  locking: t('Locking in…'),
  locked: t('Unlock'),
  unlocking: t('Unlocking…'),
};

/** The buttons for test runs, the next step, the recap, openings and locking in. */
export function DraftActions({ editor }: { readonly editor: DraftEditor }): JSX.Element {
  const [dialog, setDialog] = useState<'dying' | 'openings' | null>(null);
  const { context, turn, cells, locked, isBlank } = editor;
  const state = context.lock.value;
  const busy = state === 'locking' || state === 'unlocking';
  const LockIcon = context.runsAtOnce ? Play : locked ? LockOpen : Lock;
  const lockLabel = context.runsAtOnce
    ? tIn('a button, to run the round', 'Run')
    : LOCK_LABELS[state];
  const isPass = state === 'open' && cells.length === 0 && !isBlank && !context.reply;
  // Passing is seldom the best move, so the button does not invite it.
  const isPrimary = !locked && !isPass;
  const opening = isBlank && !locked ? lastOpening(turn) : null;
  const toggleNextStep = (): void => {
    if (canRunEngine()) context.showsNextStep.value = !context.showsNextStep.value;
    else context.notice.warn({ key: 'next-step-needs-engine' });
  };
  const lock = (): void => {
    if (!locked && !context.runsAtOnce && editor.isDying.value) setDialog('dying');
    else editor.setLocked(!locked);
  };
  const bringBack = (cells: readonly Cell[]): void => {
    const refusal = placementRefusal(turn, cells);
    if (refusal) context.notice.warn({ key: 'opening-does-not-fit' }, refusal);
    else editor.replace(cells);
  };
  useShortcuts(t('Placing'), [
    [t('Show the next births and deaths'), ['N'], toggleNextStep],
    [
      context.runsAtOnce ? t('Run the round') : t('Lock in, or unlock'),
      ['L'],
      () => isBlank || lock(),
    ],
  ]);

  return (
    <div class="actions">
      {opening ? (
        <button class="button test-runs" onClick={() => bringBack(opening)}>
          <History /> {t('Last opening')}
        </button>
      ) : (
        context.lookAhead !== 'nothing' && !context.reply && <TestRunButtons editor={editor} />
      )}
      <div class="extras">
        <IconButton
          icon={ScanEye}
          label={t('Show the next births and deaths')}
          pressed={context.showsNextStep.value}
          onClick={toggleNextStep}
        />
        {isUntouched(turn.position) && (
          <IconButton
            icon={Bookmark}
            label={t('Openings')}
            disabled={locked}
            onClick={() => setDialog('openings')}
          />
        )}
        {turn.round > 1 && context.lastRoundFrames && (
          <IconButton
            icon={History}
            label={t('See the last round again')}
            pressed={editor.preview.showing.value?.kind === 'recap'}
            onClick={() => editor.preview.toggleRecap()}
          />
        )}
      </div>
      <button
        class={isPrimary ? 'button primary lock' : 'button lock'}
        disabled={isBlank && !locked}
        aria-busy={busy}
        onClick={() => busy || lock()}
      >
        {!busy && <LockIcon />}
        {isPass ? tIn('a button, to place no cells', 'Pass') : lockLabel}
      </button>
      {dialog === 'dying' && <DyingDraftDialog editor={editor} onClose={() => setDialog(null)} />}
      {dialog === 'openings' && <OpeningsDialog editor={editor} onClose={() => setDialog(null)} />}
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
    <Dialog title={t('These cells die out at once')} onClose={onClose}>
      <div class="stack">
        <p>
          {t(
            'A cell needs 2 or 3 friends beside it, so within a few generations nothing is left of these.',
          )}
        </p>
        {stamp && (
          <p class="suggestion">
            <Thumbnail side={editor.turn.side} cells={stamp.cells} />
            <span>
              <StampSummary stamp={stamp} />{' '}
              {t('It costs {count, plural, one {# cell} other {# cells}}.', {
                count: stamp.cells.length,
              })}
              {editor.cellsLeft < stamp.cells.length &&
                ` ${t('It takes the place of your draft.')}`}
            </span>
          </p>
        )}
        <div class="dialog-actions">
          <button class="button" onClick={lockAnyway}>
            {t('Lock in anyway')}
          </button>
          <button class="button primary" autofocus onClick={improve}>
            {stamp ? t('Use this stamp') : t('Keep placing')}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

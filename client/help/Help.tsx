import { CircleHelp, Keyboard } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { canRunEngine, needsEngine } from '../../shared/life/kernel.ts';
import { lazyPart } from '../browser/lazy-part.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { LESSONS } from './lessons.ts';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';
import './help.css';

const Tutorial = lazyPart(async () => (await import('./Tutorial.tsx')).Tutorial);

/** The header's ways to learn the game and its keys. */
export function Help(): JSX.Element {
  const [open, setOpen] = useState<'tutorial' | 'shortcuts' | null>(null);
  const close = (): void => setOpen(null);
  useShortcuts('Anywhere', [
    ['How to play', ['H'], () => setOpen('tutorial')],
    ['This list', ['?'], () => setOpen('shortcuts')],
  ]);
  return (
    <>
      <button class="button quiet shrinks" onClick={() => setOpen('tutorial')}>
        <CircleHelp /> <span>How to play</span>
      </button>
      <span class="for-mouse">
        <IconButton
          icon={Keyboard}
          label="Keyboard shortcuts"
          quiet
          onClick={() => setOpen('shortcuts')}
        />
      </span>
      {open === 'tutorial' &&
        (canRunEngine() ? <Tutorial onClose={close} /> : <RulesAlone onClose={close} />)}
      {open === 'shortcuts' && <ShortcutsDialog onClose={close} />}
    </>
  );
}

function RulesAlone({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <div class="stack">
        {LESSONS.map(({ title, rule }) => (
          <p key={title}>
            <b>{title}.</b> {rule}
          </p>
        ))}
        <p class="hint">{needsEngine('Trying these on a board')}</p>
      </div>
    </Dialog>
  );
}

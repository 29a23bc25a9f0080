import type { JSX } from 'preact';
import { needsEngine } from '../../shared/life/kernel.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { LESSONS } from './lessons.ts';

/** How to play, where there is no engine to try it on. */
export function RulesDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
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

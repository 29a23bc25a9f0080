import type { JSX } from 'preact';
import { Dialog } from '../ui/Dialog.tsx';
import { LESSONS } from './lessons.ts';

/** The lessons as plain text, for a browser without WebAssembly. */
export function RulesDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <div class="stack">
        {LESSONS.map(({ title, rule }) => (
          <p key={title}>
            <b>{title}.</b> {rule}
          </p>
        ))}
        <p class="hint">
          Trying these on a board needs WebAssembly, which is turned off here, or too old.
        </p>
      </div>
    </Dialog>
  );
}

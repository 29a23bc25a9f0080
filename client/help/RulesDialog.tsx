import type { JSX } from 'preact';
import { t } from '../../shared/text/translate.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { tRich } from '../ui/text.ts';
import { LESSONS } from './lessons.ts';

/** The lessons as plain text, for a browser without WebAssembly. */
export function RulesDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t('How to play')} onClose={onClose}>
      <div class="stack">
        {LESSONS.map(({ title, rule }) => (
          <p key={title}>
            {tRich('<b>{title}.</b> {rule}', { title, rule, b: (text) => <b>{text}</b> })}
          </p>
        ))}
        <p class="hint">
          {t('Trying these on a board needs WebAssembly, which is turned off here, or too old.')}
        </p>
      </div>
    </Dialog>
  );
}

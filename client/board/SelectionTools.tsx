import {
  ArrowLeftRight,
  ClipboardPaste,
  Copy,
  type LucideIcon,
  PaintBucket,
  RotateCw,
  Scissors,
  SquareX,
  StepForward,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../shared/text/translate.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import type { Selection } from './selection.ts';

export function SelectionTools({ selection }: { readonly selection: Selection }): JSX.Element {
  const tools: [LucideIcon, string, string[], () => void][] = [
    [RotateCw, t('Rotate'), ['R'], () => selection.reshape('rotate')],
    [ArrowLeftRight, t('Flip'), ['F'], () => selection.reshape('flip')],
    [StepForward, t('Step the selection'), ['G'], () => selection.step()],
    [Copy, t('Copy'), ['Ctrl+C'], () => selection.copy(false)],
    [Scissors, t('Cut'), ['Ctrl+X'], () => selection.copy(true)],
    [PaintBucket, t('Fill'), ['I'], () => selection.fill()],
    // eslint-disable-next-line p2life/no-bare-english -- This is a key's name.
    [SquareX, t('Delete'), ['Delete', 'Backspace'], () => selection.clear()],
  ];
  useShortcuts(t('The selection'), [
    // The board handles this key itself, so it is only listed for the help.
    [t('Mark a corner, or pick it up and put it down'), ['Enter']],
    [t('Select all'), ['Ctrl+A'], () => selection.selectAll()],
    ...tools.map(([, label, keys, run]) => [label, keys, run] as const),
  ]);
  return (
    <div class="toolbar" role="group" aria-label={t('Selection')}>
      {tools.map(([icon, label, , run]) => (
        <IconButton
          key={label}
          icon={icon}
          label={label}
          disabled={!selection.box.value}
          onClick={run}
        />
      ))}
      <IconButton
        icon={ClipboardPaste}
        label={t('Paste')}
        disabled={!selection.copied.value}
        onClick={() => selection.paste()}
      />
    </div>
  );
}

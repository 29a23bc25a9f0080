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
import { IconButton } from '../ui/IconButton.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import type { Selection } from './selection.ts';

export function SelectionTools({ selection }: { readonly selection: Selection }): JSX.Element {
  const tools: [LucideIcon, string, string[], () => void][] = [
    [RotateCw, 'Rotate', ['R'], () => selection.reshape('rotate')],
    [ArrowLeftRight, 'Flip', ['F'], () => selection.reshape('flip')],
    [StepForward, 'Step the selection', ['G'], () => selection.step()],
    [Copy, 'Copy', ['Ctrl+C'], () => selection.copy(false)],
    [Scissors, 'Cut', ['Ctrl+X'], () => selection.copy(true)],
    [PaintBucket, 'Fill', ['I'], () => selection.fill()],
    [SquareX, 'Delete', ['Delete', 'Backspace'], () => selection.clear()],
  ];
  useShortcuts('The selection', [
    // The board handles this key itself, so it is only listed for the help.
    ['Mark a corner, or pick it up and put it down', ['Enter']],
    ['Select all', ['Ctrl+A'], () => selection.selectAll()],
    ...tools.map(([, label, keys, run]) => [label, keys, run] as const),
  ]);
  return (
    <div class="toolbar" role="group" aria-label="Selection">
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
        label="Paste"
        disabled={!selection.copied.value}
        onClick={() => selection.paste()}
      />
    </div>
  );
}

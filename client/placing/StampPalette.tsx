import { ArrowLeftRight, RotateCw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { pluralise } from '../../shared/text/words.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import type { DraftEditor } from './editor.ts';
import { StampPicture } from './StampPicture.tsx';
import { stampsFor } from './stamps.ts';

export function StampPalette({ editor }: { readonly editor: DraftEditor }): JSX.Element | null {
  const { turn } = editor;
  const { stamp: carried, lifted } = editor.tools;
  const stamps = stampsFor(turn);
  const pick = (index: number): void => {
    if (index < stamps.length) editor.choose({ kind: 'stamp', stamp: stamps[index] });
  };
  useShortcuts('Placing', [
    ['Pick a stamp', [...'1234567890'], pick],
    ['Rotate it', ['R'], () => editor.rotate()],
    ['Flip it', ['F'], () => editor.flip()],
  ]);
  if (stamps.length === 0) return null;
  return (
    <div class="stamping">
      {/* While locked it must not scroll, since with its buttons disabled a keyboard could not scroll it. */}
      <div
        class="stamps"
        role="group"
        aria-label="Stamps"
        style={editor.locked ? { overflow: 'hidden' } : undefined}
      >
        {stamps.map((stamp, index) => {
          const chosen = !lifted && carried?.name === stamp.name;
          return (
            <button
              key={stamp.name}
              class="button stamp"
              aria-label={`${stamp.name}, ${pluralise(stamp.cells.length, 'cell')}`}
              aria-pressed={chosen}
              title={`${stamp.name}: ${stamp.hint.toLowerCase()}`}
              onClick={() => (chosen ? editor.choose({ kind: 'draw' }) : pick(index))}
            >
              <StampPicture turn={turn} cells={chosen ? carried.cells : stamp.cells} />
              <small>{stamp.cells.length}</small>
              <span>{stamp.name}</span>
            </button>
          );
        })}
      </div>
      <p class="hint">
        {carried ? (
          <>
            <b>
              <bdi>{carried.name}</bdi>.
            </b>{' '}
            {carried.hint}.
          </>
        ) : (
          'Pick a stamp, or draw your own. Each is shown with its wake: the land that it covers.'
        )}
      </p>
      {lifted && <IconButton icon={X} label="Remove" onClick={() => editor.removeLifted()} />}
      <IconButton
        icon={RotateCw}
        label="Rotate"
        disabled={!carried}
        onClick={() => editor.rotate()}
      />
      <IconButton
        icon={ArrowLeftRight}
        label="Flip"
        disabled={!carried}
        onClick={() => editor.flip()}
      />
    </div>
  );
}

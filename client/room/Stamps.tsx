import { ArrowLeftRight, RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { boxOf } from '../../shared/life/shape.ts';
import { type Stamp, STAMPS } from '../../shared/life/stamps.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { homeZone } from '../../shared/match/settings.ts';
import { counted } from '../../shared/words.ts';
import { IconButton } from '../parts/IconButton.tsx';
import { Thumbnail } from '../parts/Thumbnail.tsx';
import type { DraftEditor } from './editor.ts';

/** Whether the budget pays for a stamp, and the home zone holds it one way or the other. */
function suits({ settings, side, budget }: Turn, { cells }: Stamp): boolean {
  const zone = homeZone(settings, side);
  const { width, height } = boxOf(cells);
  const fits = (across: number, down: number): boolean =>
    across <= zone.width && down <= zone.height;
  return cells.length <= budget && (fits(width, height) || fits(height, width));
}

export function Stamps({ editor }: { readonly editor: DraftEditor }): JSX.Element | null {
  const { turn } = editor;
  const tool = editor.tool.value;
  const held = tool.kind === 'stamp' ? tool.stamp : null;
  const stamps = STAMPS.filter((stamp) => suits(turn, stamp)).map((stamp) =>
    editor.facingEnemy(stamp),
  );
  if (stamps.length === 0) return null;
  return (
    <div class="stamping">
      <div class="stamps" role="group" aria-label="Stamps">
        {stamps.map((stamp) => {
          const chosen = held?.name === stamp.name;
          return (
            <button
              key={stamp.name}
              class="button stamp"
              aria-label={`${stamp.name}, ${counted(stamp.cells.length, 'cell')}`}
              aria-pressed={chosen}
              title={`${stamp.name}: ${stamp.hint.toLowerCase()}`}
              onClick={() => editor.choose(chosen ? { kind: 'draw' } : { kind: 'stamp', stamp })}
            >
              <Thumbnail side={turn.side} cells={chosen ? held.cells : stamp.cells} />
              <small>{stamp.cells.length}</small>
            </button>
          );
        })}
      </div>
      <p class="hint">
        {held ? (
          <>
            <b>
              <bdi>{held.name}</bdi>.
            </b>{' '}
            {held.hint}.
          </>
        ) : (
          'Pick a stamp, or draw your own. Lone cells die at once.'
        )}
      </p>
      <IconButton icon={RotateCw} label="Rotate" disabled={!held} onClick={() => editor.rotate()} />
      <IconButton
        icon={ArrowLeftRight}
        label="Flip"
        disabled={!held}
        onClick={() => editor.flip()}
      />
    </div>
  );
}

import type { JSX } from 'preact';
import type { Cell, Side } from '../../shared/life/board.ts';
import { boxOf } from '../../shared/patterns/shape.ts';

/**
 * A thumbnail spans at least this many squares, so that small patterns have cells of the same size.
 */
const MIN_SPAN = 5;

/** A side's cell, as it looks on the board. */
export function Swatch({ side }: { readonly side: Side }): JSX.Element {
  return <span class={`swatch ${side}`} role="img" aria-label={side} />;
}

export function Thumbnail({
  cells,
  side,
}: {
  readonly cells: readonly Cell[];
  readonly side: Side;
}): JSX.Element {
  const box = boxOf(cells);
  const span = Math.max(box.width, box.height, MIN_SPAN);
  const viewBox = [
    box.x - (span - box.width) / 2,
    box.y - (span - box.height) / 2,
    span,
    span,
  ].join(' ');
  return (
    <svg class={`thumbnail ${side}`} viewBox={viewBox} aria-hidden="true">
      {cells.map(([x, y]) => (
        <rect
          key={`${x},${y}`}
          x={x + 0.06}
          y={y + 0.06}
          width={0.88}
          height={0.88}
          rx={side === 'blue' ? 0.18 : 0.44}
        />
      ))}
    </svg>
  );
}

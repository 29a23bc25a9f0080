import type { JSX } from 'preact';
import { type Cell, type Side, SIDES } from '../../shared/life/board.ts';
import { boxOf } from '../../shared/patterns/shape.ts';
import { t } from '../../shared/text/translate.ts';

/**
 * A thumbnail spans at least this many squares, so that small patterns have cells of the same size.
 */
const MIN_SPAN = 5;

/** A side's cell, as it looks on the board. */
export function Swatch({ side }: { readonly side: Side }): JSX.Element {
  const label = side === 'blue' ? t('blue') : t('orange');
  return <span class={`swatch ${side}`} role="img" aria-label={label} />;
}

export function Thumbnail({
  cells,
  side,
  rivals = [],
}: {
  readonly cells: readonly Cell[];
  readonly side: Side;
  /** The other side's cells. */
  readonly rivals?: readonly Cell[];
}): JSX.Element {
  const box = boxOf([...cells, ...rivals]);
  const span = Math.max(box.width, box.height, MIN_SPAN);
  const viewBox = [
    box.x - (span - box.width) / 2,
    box.y - (span - box.height) / 2,
    span,
    span,
  ].join(' ');
  return (
    <svg class="thumbnail" viewBox={viewBox} aria-hidden="true">
      {SIDES.map((each) => (
        <g key={each} class={each}>
          {(each === side ? cells : rivals).map(([x, y]) => (
            <rect
              key={`${x},${y}`}
              x={x + 0.06}
              y={y + 0.06}
              width={0.88}
              height={0.88}
              rx={each === 'blue' ? 0.18 : 0.44}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}

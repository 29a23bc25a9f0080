import type { JSX } from 'preact';
import { type Board, cellsOf, type Side, SIDES } from '../../shared/life/board.ts';
import type { Position } from '../../shared/match/position.ts';

/** An SVG path of a side's squares, with each run along a row as one rectangle. */
export function pathOf(board: Board, side: Side): string {
  const cells = cellsOf(board, side);
  let path = '';
  for (let at = 0; at < cells.length;) {
    const [x, y] = cells[at];
    let length = 1;
    while (cells.at(at + length)?.[1] === y && cells[at + length][0] === x + length) length++;
    path += `M${x} ${y}h${length}v1h${-length}z`;
    at += length;
  }
  return path;
}

/** A position as a small SVG of plain squares, cheap enough to show dozens at once. */
export function MiniBoard({
  position: { board, territory },
}: {
  readonly position: Position;
}): JSX.Element {
  return (
    <svg class="mini-board" viewBox={`0 0 ${board.width} ${board.height}`} aria-hidden="true">
      {SIDES.map((side) => (
        <g key={side} class={side}>
          <path d={pathOf(territory, side)} fill-opacity={0.3} />
          <path d={pathOf(board, side)} />
        </g>
      ))}
    </svg>
  );
}

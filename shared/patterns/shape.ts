import type { Box, Cell } from '../life/board.ts';

/** The smallest box that holds the cells. */
export function boxOf(cells: readonly Cell[]): Box {
  if (cells.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  let [left, top] = cells[0];
  let [right, bottom] = cells[0];
  for (const [x, y] of cells) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function isWithin(box: Box, [x, y]: Cell): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

export function shifted(cells: readonly Cell[], dx: number, dy: number): Cell[] {
  return cells.map(([x, y]) => [x + dx, y + dy]);
}

/** Moves the cells so that their box starts at (0,0). */
export function atOrigin(cells: readonly Cell[]): Cell[] {
  const { x, y } = boxOf(cells);
  return shifted(cells, -x, -y);
}

export function centreOf(cells: readonly Cell[]): Cell {
  const { x, y, width, height } = boxOf(cells);
  return [x + (width >> 1), y + (height >> 1)];
}

export function centredOn(cells: readonly Cell[], [x, y]: Cell): Cell[] {
  const [fromX, fromY] = centreOf(cells);
  return shifted(cells, x - fromX, y - fromY);
}

/** A quarter turn clockwise. */
export function rotated(cells: readonly Cell[]): Cell[] {
  return atOrigin(cells.map(([x, y]) => [-y, x]));
}

/** Mirrored left to right. */
export function flipped(cells: readonly Cell[]): Cell[] {
  return atOrigin(cells.map(([x, y]) => [-x, y]));
}

/** The four rotations, and then their mirror images. Each keeps the order of the cells. */
export function orientations(cells: readonly Cell[]): Cell[][] {
  const turns = [atOrigin(cells)];
  while (turns.length < 4) turns.push(rotated(turns[turns.length - 1]));
  return [...turns, ...turns.map(flipped)];
}

/** Reflects the cells across the middle of a board of this width, onto the other side's half. */
export function mirrored(cells: readonly Cell[], width: number): Cell[] {
  return cells.map(([x, y]) => [width - 1 - x, y]);
}

/** The squares of a straight stroke, both ends included, without gaps. */
export function lineBetween([x0, y0]: Cell, [x1, y1]: Cell): Cell[] {
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = steps === 0 ? 0 : step / steps;
    return [Math.round(x0 + (x1 - x0) * along), Math.round(y0 + (y1 - y0) * along)];
  });
}

/** A cell as people write it, which also serves as its key in a set. */
export function cellName([x, y]: Cell): string {
  return `(${x},${y})`;
}

/** Keeps the first of each repeated cell. */
export function distinct(cells: readonly Cell[]): Cell[] {
  return [...new Map(cells.map((cell) => [cellName(cell), cell])).values()];
}

export function without(cells: readonly Cell[], unwanted: readonly Cell[]): Cell[] {
  const names = new Set(unwanted.map(cellName));
  return cells.filter((cell) => !names.has(cellName(cell)));
}

/** Whether both lists hold the same cells in the same order. */
export function sameCells(a: readonly Cell[], b: readonly Cell[]): boolean {
  return (
    a.length === b.length && a.every(([x, y], index) => x === b[index][0] && y === b[index][1])
  );
}

/** The squares that hold `mark`, in a picture whose rows are separated by spaces. */
export function cellsInPicture(picture: string, mark: string): Cell[] {
  return picture
    .split(' ')
    .flatMap((row, y) =>
      [...row].flatMap((letter, x): Cell[] => (letter === mark ? [[x, y]] : [])),
    );
}

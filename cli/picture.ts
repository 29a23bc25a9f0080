import { type BySide, sideAt } from '../shared/life/board.ts';
import type { Position } from '../shared/match/position.ts';

const LIVE: BySide<number> = { blue: 39, orange: 208 };
const OWNED: BySide<number> = { blue: 17, orange: 52 };
const EMPTY = 234;

/** A position in 256 colours, two rows of squares to a line of half blocks. */
export function pictureOf({ board, territory }: Position): string[] {
  const colourAt = (x: number, y: number): number => {
    const owner = sideAt(territory, x, y);
    return owner ? (sideAt(board, x, y) ? LIVE : OWNED)[owner] : EMPTY;
  };
  return Array.from({ length: Math.ceil(board.height / 2) }, (_, line) => {
    let text = '';
    for (let x = 0; x < board.width; x++) {
      text += `\x1b[38;5;${colourAt(x, line * 2)};48;5;${colourAt(x, line * 2 + 1)}m▀`;
    }
    return `${text}\x1b[0m`;
  });
}

/** Whether standard output is a colour terminal with room for the picture and two lines. */
export function canDraw({ board }: Position): boolean {
  const { stdout } = process;
  return (
    stdout.isTTY &&
    stdout.hasColors(256) &&
    stdout.columns >= board.width &&
    stdout.rows > board.height / 2 + 3
  );
}

/** Replaces what the terminal shows. */
export function redraw(lines: readonly string[]): void {
  process.stdout.write(`\x1b[H${lines.join('\x1b[K\n')}\x1b[K\n\x1b[J`);
}

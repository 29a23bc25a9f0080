import type { Cell } from '../life/board.ts';
import { suffixGrid } from './layout.ts';
import { atLine, linesOf } from './lines.ts';
import { readNote } from './notes.ts';
import type { Cells, Notes, Pattern } from './pattern.ts';
import { NO_RULE, parseRule } from './rules.ts';

/** Reads the `#` lines that Life 1.05, Life 1.06 and macrocell share, and then the cells. Their `position` counts from a grid's middle. */
export function withPreamble(
  text: string,
  readCells: () => Cells & { readonly position?: Cell },
): Pattern {
  const notes: Notes = { comments: [] };
  let { rule, grid } = NO_RULE;
  let ruleLine = 1;
  for (const { text: line, number } of linesOf(text)) {
    if (/^#R/i.test(line)) {
      ({ rule, grid } = atLine(number, () => parseRule(line.slice(2))));
      ruleLine = number;
    } else if (line.startsWith('#') && !/^#\s*Life 1/i.test(line)) {
      readNote(notes, line);
    }
  }
  const { board, large, position } = readCells();
  const placed = atLine(ruleLine, () => suffixGrid(grid, { board, large }, position));
  return { ...notes, rule, board, large, grid: placed };
}

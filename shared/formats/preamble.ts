import type { PlanePoint } from '../plane/plane.ts';
import { placeOf } from './layout.ts';
import { atLine, linesOf } from './lines.ts';
import { readNote } from './notes.ts';
import type { Cells, Notes, Pattern } from './pattern.ts';
import { NO_RULE, parseRule, type RuleText } from './rules.ts';

/** Reads the `#` lines that Life 1.05, Life 1.06 and macrocell share, and then the cells. On a grid, their `corner` counts from its middle. */
export function withPreamble(
  text: string,
  readCells: (rule: RuleText) => Cells & { readonly corner?: PlanePoint },
): Pattern {
  const notes: Notes = { comments: [] };
  let [rule, ruleLine, generation] = [NO_RULE, 1, 0n];
  for (const { text: line, number } of linesOf(text)) {
    if (/^#R/i.test(line))
      [rule, ruleLine] = [atLine(number, () => parseRule(line.slice(2))), number];
    else if (/^#G\s+\d{1,100}$/.test(line)) generation = BigInt(line.slice(2));
    else if (line.startsWith('#') && !/^#\s*Life 1/i.test(line)) readNote(notes, line);
  }
  const { board, large, corner } = readCells(rule);
  const place = atLine(ruleLine, () => placeOf(rule.grid, { board, large }, corner));
  return {
    ...notes,
    rule: rule.rule,
    board,
    large,
    ...place,
    ...(generation > 0n && { generation }),
  };
}

import type { Cell } from '../life/board.ts';
import { halfWidth, plainText } from '../text/words.ts';
import { type FileMessage, FileRefusal } from './sentences.ts';

/** A typed cell, and where it stands in the text. */
export interface Entry {
  readonly cell: Cell;
  readonly start: number;
  readonly end: number;
}

/** A refusal that can point at the entry at fault. */
export class EntryRefusal extends FileRefusal {
  constructor(
    message: FileMessage,
    readonly start: number,
    readonly end: number,
  ) {
    super(message);
  }
}

const PAIR = String.raw`([+-]?\d+)(?:[ \t]*,[ \t]*|[ \t]+)([+-]?\d+)`;
const ENTRY = new RegExp(String.raw`[([]\s*${PAIR}\s*[)\]]|${PAIR}(?=$|[\s;]|,\s)`, 'y');
const SEPARATORS = /[\s,;]*/y;
const BAD_ENTRY = /[([][^()[\]\n]*[)\]]?|[^\s;]+/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Reads a list such as `(3,4) (5,6)`, `3,4 5,6`, `[(3,4),(5,6)]` or one `x y` a line. */
export function parseCoordinates(typed: string): Entry[] {
  // Replace brackets round the whole list with spaces, so that the entries keep their offsets.
  const text = halfWidth(typed).replace(
    /^(\s*)[([{](\s*(?:[([].*[)\]][\s,]*)?)[)\]}](\s*)$/s,
    '$1 $2 $3',
  );
  const entries: Entry[] = [];
  const skipSeparators = (at: number): number =>
    at + (matchAt(SEPARATORS, text, at)?.[0].length ?? 0);
  for (let start = skipSeparators(0); start < text.length;) {
    const match = matchAt(ENTRY, text, start);
    if (!match) {
      const end = start + (matchAt(BAD_ENTRY, text, start)?.[0].length ?? 1);
      const excerpt = `"${plainText(typed.slice(start, end).slice(0, 30))}"`;
      throw new EntryRefusal(
        { key: 'not-a-pair', entry: entries.length + 1, text: excerpt },
        start,
        end,
      );
    }
    const end = start + match[0].length;
    entries.push({
      cell: [Number(match[1] ?? match[3]), Number(match[2] ?? match[4])],
      start,
      end,
    });
    start = skipSeparators(end);
  }
  return entries;
}

// Lines of numbers, as people type them and spreadsheets save them.
import { halfWidth } from '../text/words.ts';
import { type Line, LineRefusal, quoted } from './lines.ts';
import type { FileMessage } from './sentences.ts';

const SEPARATORS = /[\s,;|()[\]{}"']+/;
export const INTEGER = /^[+-]?\d{1,15}(\.0+)?$/;

/** A spreadsheet's error, such as #N/A, is a bad value and not the start of a comment. */
const COMMENT = /#(?!N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|#+[,;\t]\d)|\/\//;

export function fieldsOf(text: string): string[] {
  const content = halfWidth(text)
    .split(COMMENT, 1)[0]
    .replace(/(\d)\s?[x×]\s?(?=\d)/i, '$1 ');
  return content.split(SEPARATORS).filter(Boolean);
}

/** The two whole numbers on a line, however they are set apart; null if it holds anything else. */
export function pairIn(text: string): [number, number] | null {
  const fields = fieldsOf(text);
  return fields.length === 2 && fields.every((field) => INTEGER.test(field))
    ? [Number(fields[0]), Number(fields[1])]
    : null;
}

/** Advice for a line that is not a pair, if it looks like a common mistake. */
export function adviceFor(text: string): FileMessage | null {
  const fields = fieldsOf(text);
  if (!fields.slice(0, 2).every((field) => INTEGER.test(field))) return null;
  return { key: fields.length === 1 ? 'perhaps-count' : 'third-column' };
}

/** The refusal of a line that should be a cell. `key` says which number should come first. */
export function notACell(
  { text, number }: Line,
  key: 'not-row-column' | 'not-column-row' | 'not-x-y',
): LineRefusal {
  const advice = adviceFor(text);
  return new LineRefusal(number, { key, text: quoted(text) }, ...(advice ? [advice] : []));
}

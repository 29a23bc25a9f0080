// Lines of numbers, as people type them and spreadsheets save them.

const SEPARATORS = /[\s,;|()[\]{}"']+/;
export const INTEGER = /^[+-]?\d{1,15}(\.0+)?$/;

/** A spreadsheet's error, such as #N/A, stands for a value and starts no comment. */
const COMMENT = /#(?!N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|#+[,;\t]\d)|\/\//;

export function fieldsOf(text: string): string[] {
  const content = text
    .split(COMMENT, 1)[0]
    .replace(/(\d)\s?[x×]\s?(?=\d)/i, '$1 ')
    .replaceAll('−', '-');
  return content.split(SEPARATORS).filter(Boolean);
}

/** The two whole numbers on a line, however they are set apart; null if it holds anything else. */
export function pairIn(text: string): [number, number] | null {
  const fields = fieldsOf(text);
  return fields.length === 2 && fields.every((field) => INTEGER.test(field))
    ? [Number(fields[0]), Number(fields[1])]
    : null;
}

/** What a line that is no pair looks like, as a sentence to add; or nothing. */
export function hintFor(text: string): string {
  const fields = fieldsOf(text);
  if (!fields.slice(0, 2).every((field) => INTEGER.test(field))) return '';
  return fields.length === 1
    ? ' If it is a count of the cells, delete the line: this format has none.'
    : ' It has a third column, which this format has no place for.';
}

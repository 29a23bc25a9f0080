// This build of the library needs no part of Node, so the page can use it too.
import { stringify } from 'csv-stringify/browser/esm/sync';

/**
 * A table for a spreadsheet. Text is quoted, so that a name stays one cell even where cells are
 * separated by semicolons, and is never taken for a formula.
 */
export function makeCsv(
  header: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const options = { escape_formulas: true, record_delimiter: 'windows' };
  // The byte-order mark is how Excel knows that it is UTF-8.
  return `\ufeff${stringify([header], options)}${stringify([...rows], { ...options, quoted_string: true })}`;
}

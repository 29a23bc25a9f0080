import { extname } from 'node:path';
import type { Pattern } from '../shared/formats/pattern.ts';
import { fileText } from '../shared/formats/sentences.ts';
import { lossIn, makePattern, WRITABLE, type Writable, WRITERS } from '../shared/formats/write.ts';
import { warn, withFileName, writeText } from './files.ts';

/** The format that is asked for by name, or else by the file's extension. */
export function formatFor(output: string, to?: string, offersTo = true): Writable {
  const extension = output === '-' ? '.rle' : extname(output).toLowerCase();
  const format = WRITABLE.find((name) =>
    to === undefined ? WRITERS[name].extension === extension : name === to,
  );
  if (format) return format;
  const extensions = WRITABLE.map((name) => WRITERS[name].extension);
  const other = offersTo ? `, or give --to one of ${WRITABLE.join(', ')}` : '';
  throw new Error(`${output}: End the name in one of ${extensions.join(', ')}${other}.`);
}

/** It warns of what the format leaves out. A pattern that does not fit is blamed on the file `input`. */
export async function writePattern(
  output: string,
  format: Writable,
  pattern: Pattern,
  input: string,
): Promise<void> {
  await writeText(output, await withFileName(input, () => makePattern(format, pattern)));
  const loss = lossIn(format, pattern);
  if (loss) warn(fileText(loss));
}

/** For `run --out`. It checks the name at once, and gives the function that writes the last generation. */
export function lastGenerationWriter(
  output: string,
): (start: Pattern, last: Pattern, generations: bigint) => Promise<void> {
  const format = formatFor(output, undefined, false);
  return ({ name, author, comments, seed, generation = 0n }, last, generations) =>
    writePattern(
      output,
      format,
      { ...last, name, author, comments, seed, generation: generation + generations },
      output,
    );
}

import { extname } from 'node:path';
import { resized } from '../shared/formats/layout.ts';
import { forGrid } from '../shared/formats/read.ts';
import { fileText } from '../shared/formats/sentences.ts';
import { lossIn, makePattern, WRITABLE, type Writable, WRITERS } from '../shared/formats/write.ts';
import type { Size } from '../shared/life/board.ts';
import { readPatternFile, warn, withFileName, writeText } from './files.ts';

export interface ConvertOptions {
  readonly to?: string;
  readonly size?: Size;
}

function formatFor(output: string, to: string | undefined): Writable {
  const extension = output === '-' ? '.rle' : extname(output).toLowerCase();
  const format = WRITABLE.find((name) =>
    to === undefined ? WRITERS[name].extension === extension : name === to,
  );
  if (format) return format;
  const extensions = WRITABLE.map((name) => WRITERS[name].extension);
  throw new Error(
    `${output}: End the name in one of ${extensions.join(', ')}, or give --to one of ${WRITABLE.join(', ')}.`,
  );
}

export async function convert(
  input: string,
  output: string,
  { to, size }: ConvertOptions,
): Promise<void> {
  const format = formatFor(output, to);
  const read = await readPatternFile(input);
  const [text, loss] = await withFileName(input, () => {
    const pattern = size ? resized(forGrid(read), size) : read;
    return [makePattern(format, pattern), lossIn(format, pattern)] as const;
  });
  await writeText(output, text);
  if (loss) warn(fileText(loss));
}

import { resized } from '../shared/formats/layout.ts';
import { forGrid } from '../shared/formats/read.ts';
import type { Size } from '../shared/life/board.ts';
import { readPatternFile, withFileName } from './files.ts';
import { formatFor, writePattern } from './pattern-output.ts';

export interface ConvertOptions {
  readonly to?: string;
  readonly size?: Size;
}

export async function convert(
  input: string,
  output: string,
  { to, size }: ConvertOptions,
): Promise<void> {
  const format = formatFor(output, to);
  const read = await readPatternFile(input);
  const pattern = await withFileName(input, () => (size ? resized(forGrid(read), size) : read));
  await writePattern(output, format, pattern, input);
}

import { plainText } from '../text/words.ts';
import { type FileMessage, FileRefusal, fileText } from './sentences.ts';

/** How many lines of other text may stand above a pattern. */
export const MAX_TITLE_LINES = 20;

/** A refusal of one line of a file. */
export class LineRefusal extends FileRefusal {
  /** The English without the line's number, which the command line puts after the file's name. */
  readonly reason: string;

  constructor(
    readonly line: number,
    ...reasons: readonly FileMessage[]
  ) {
    super({ key: 'at-line', line }, ...reasons);
    this.reason = fileText(...reasons);
  }
}

/** Quotes an excerpt of the user's file for a message, shortened and without control characters. */
export function quoted(text: string): string {
  return `"${plainText(text.slice(0, 40)) || escapeControls(text)}${text.length > 40 ? '…' : ''}"`;
}

function escapeControls(text: string): string {
  return JSON.stringify(text.slice(0, 8)).slice(1, -1);
}

export interface Line {
  /** The line, trimmed. */
  readonly text: string;
  readonly indent: number;
  readonly number: number;
  /** The line's offset in the file. */
  readonly start: number;
}

/** The lines that are not blank, one at a time, so that a large file is never held twice. */
export function* linesOf(text: string): Generator<Line, void> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const content = end > start ? text.slice(start, end).trimStart() : '';
    if (content)
      yield { text: content.trimEnd(), indent: end - start - content.length, number, start };
    start = end + 1;
  }
}

/** Runs `work`, and adds this line number to any refusal that has none. */
export function atLine<T>(number: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof FileRefusal && !(error instanceof LineRefusal)
      ? new LineRefusal(number, ...error.messages)
      : error;
  }
}

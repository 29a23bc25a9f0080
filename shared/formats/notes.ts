import { plainText } from '../text/words.ts';
import type { Notes } from './pattern.ts';

/** Adds a line such as `#N name`, `#O author` or `#C comment` to the notes. */
export function readNote(notes: Notes, line: string): void {
  const [, tag, text] = /^#(?:([A-Za-z])(?=\s|$))?(.*)$/s.exec(line) ?? [];
  if (tag === 'N') notes.name ??= text.trim() || undefined;
  else if (tag === 'O') notes.author ??= text.trim() || undefined;
  else if (tag !== 'P' && tag !== 'R' && tag !== 'G') notes.comments.push(text.trim());
}

/** Formats the notes as lines with a format's prefixes. Line breaks within a note become spaces. */
export function noteLines(
  { name, author, comments }: Readonly<Notes>,
  [forName, forAuthor, forComment]: readonly string[],
): string[] {
  const line = (prefix: string, text: string): string => `${prefix}${plainText(text)}`.trimEnd();
  return [
    ...(name ? [line(forName, name)] : []),
    ...(author ? [line(forAuthor, author)] : []),
    ...comments.map((comment) => line(forComment, comment)),
  ];
}

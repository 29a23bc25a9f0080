/**
 * Strips the trailing punctuation and spaces, plain or percent-encoded, that a link picks up when
 * it is copied from a sentence. None of our links ends in either. It also works on a link's last
 * part.
 */
export function trimLink(link: string): string {
  return /^.*(?<!%[\da-f]?)[\w/-]/is.exec(link)?.[0] ?? '';
}

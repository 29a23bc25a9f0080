/** Codes have no vowels, so that they spell no words, and none of the easily misread 0, 1 and L. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 8;

/**
 * These lengths give 57 bits to the code that links a device, which lasts ten minutes, and 114 to a
 * recovery key.
 */
export const KEY_LENGTHS = { link: 12, recovery: 24 };

/** Normalises a typed code to the form in which it is stored. */
export function parseCode(typed: string): string {
  // NFKC makes full-width letters plain. A Japanese keyboard's hyphen gives ー.
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}−ー]/gu, '');
}

/** Splits a code into groups of four, for reading aloud. */
export function spokenCode(code: string): string {
  return code.replace(/.{4}(?=.)/g, '$& ');
}

/**
 * The code or key in some text, which may have other words round it, as in "code: HR4C BH28". If
 * there is none, it is the whole text, normalised.
 */
export function codeIn(text: string): string {
  const words = text
    .slice(0, 500)
    .split(/[\s:：]+/)
    .map(parseCode);
  const runs = words.flatMap((_, from) =>
    words.slice(from).map((_, more) => words.slice(from, from + more + 1).join('')),
  );
  const found = [KEY_LENGTHS.recovery, KEY_LENGTHS.link, CODE_LENGTH].flatMap((length) =>
    runs.filter((run) => run.length === length && isOfCodeLetters(run)),
  );
  return found.at(0) ?? parseCode(text);
}

export function isOfCodeLetters(code: string): boolean {
  return [...code].every((letter) => CODE_LETTERS.includes(letter));
}

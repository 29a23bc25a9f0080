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

/** No vowels, so that no word is spelt, and nothing that is mistaken for something else: 0, 1, L. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 8;

/** 57 bits for a device's code, which lives ten minutes, and 114 for a recovery key. */
export const KEY_LENGTHS = { link: 12, recovery: 24 };

/** A short code as it is stored, however it was typed. */
export function parseCode(typed: string): string {
  // NFKC makes full-width letters plain. A Japanese keyboard's hyphen gives ー.
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}−ー]/gu, '');
}

/** In fours, for reading aloud. */
export function spokenCode(code: string): string {
  return code.replace(/.{4}(?=.)/g, '$& ');
}

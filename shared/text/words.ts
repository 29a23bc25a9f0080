import { LOCALE } from './language.ts';

/** Writes a count with its English noun, such as "1,200 cells". It is for the command line and logs. */
export function pluralise(count: number | bigint, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

/** The punctuation that NFKC leaves alone. */
const ASCII_FORMS: Partial<Record<string, string>> = { '、': ',', '【': '[', '】': ']', '−': '-' };

/**
 * Turns the digits, letters and punctuation of a Chinese keyboard into ASCII, one character for one,
 * so that offsets still hold. NFKC on the whole text would not do that, and would make 10² into 102.
 */
export function halfWidth(text: string): string {
  return text.replace(
    /[\uff01-\uff5e\u3000、【】−]/g,
    (character) => ASCII_FORMS[character] ?? character.normalize('NFKC'),
  );
}

/**
 * Parses a number such as 5,206 or 1e6 or 2^40. Its digits may also be grouped as the locale groups
 * them, such as 5.206 in German. Returns null for anything else.
 */
export function parseWholeNumber(text: string, locale = LOCALE): bigint | null {
  const [, digits, sign, power] =
    /^(\d(?:[^e^]*\d)?)(?: ?([e^]) ?(\d{1,3}))?$/i.exec(halfWidth(text).trim()) ?? [];
  if (!digits) return null;
  const number = BigInt(digits.replace(/\D/g, ''));
  const isWellFormed =
    /^(\d+|\d{1,3}([\p{Zs},_]\d{3})+)$/u.test(digits) ||
    digits === number.toLocaleString(locale, { useGrouping: true });
  if (!isWellFormed) return null;
  return sign === '^' ? number ** BigInt(power) : number * 10n ** BigInt(sign ? power : 0);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Drops what could steer a terminal or reorder nearby text: controls and direction overrides. */
export function plainText(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '');
}

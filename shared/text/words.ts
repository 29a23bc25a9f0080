/** Writes a count with its English noun, such as "1,200 cells". It is for the command line and logs. */
export function pluralise(count: number | bigint, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

/** Parses a number such as 5,206 or 1e6 or 2^40. Returns null for anything else. */
export function parseWholeNumber(text: string): bigint | null {
  const [, digits, sign, power] =
    /^(\d{1,3}(?:[ ,_]\d{3})+|\d+)(?: ?([e^]) ?(\d{1,3}))?$/i.exec(text.trim()) ?? [];
  if (!digits) return null;
  const number = BigInt(digits.replace(/\D/g, ''));
  return sign === '^' ? number ** BigInt(power) : number * 10n ** BigInt(sign ? power : 0);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Drops what could steer a terminal or reorder nearby text: controls and direction overrides. */
export function plainText(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '');
}

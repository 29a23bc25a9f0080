/** Writes a count with its noun, such as "1 cell" or "1,200 cells". */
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

/** Writes a number with its sign. The minus is U+2212, which screen readers say aloud. */
export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** A time left, never overstated: "2d 23h", "5h 10m", "12 min", "under a minute". */
export function roughDuration(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours >= 1) return `${hours}h ${minutes % 60}m`;
  return minutes > 0 ? `${minutes} min` : 'under a minute';
}

/** A time left, such as "1:05". */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "1st", "12th", "23rd". */
export function ordinal(place: number): string {
  const endings: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };
  return `${place}${endings[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`;
}

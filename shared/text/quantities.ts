// Numbers, times and lists, as the reader's language writes them.
import { LOCALE } from './language.ts';
import { t as defaultT, type Translate } from './translate.ts';

export function numberText(value: number | bigint): string {
  return value.toLocaleString(LOCALE);
}

/** Writes a number with its sign. The minus is U+2212, which screen readers say aloud. */
export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

export function percent(share: number): string {
  return share.toLocaleString(LOCALE, { style: 'percent' });
}

/** "A, B and C". The project's English has no comma before the "and", as is British usage. */
export function listText(
  items: readonly string[],
  type: 'conjunction' | 'disjunction' = 'conjunction',
): string {
  return new Intl.ListFormat(LOCALE.startsWith('en') ? 'en-GB' : LOCALE, { type }).format(items);
}

/** A time left, never overstated: "2d 23h", "5h 10m", "12 min", "under a minute". */
export function roughDuration(ms: number, t: Translate = defaultT): string {
  const minutes = Math.floor(ms / 60_000);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24)
    return t('{days}d {hours}h', { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours >= 1) return t('{hours}h {minutes}m', { hours, minutes: minutes % 60 });
  return minutes > 0 ? t('{minutes} min', { minutes }) : t('under a minute');
}

/** A time left, such as "1:05". */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "1st", "12th", "23rd". */
export function ordinal(place: number, t: Translate = defaultT): string {
  return t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place });
}

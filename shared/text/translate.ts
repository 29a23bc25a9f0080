// Marks text for translation. A message is its English, in ICU MessageFormat, and must be a string
// literal: the page's build puts each translation in its place. docs/languages.md tells the rest.
import { IntlMessageFormat } from 'intl-messageformat';
import { LOCALE } from './language.ts';

/** A message with no `values` is plain text. */
export type Translate = (message: string, values?: object) => string;

export function formatMessage(locale: string, message: string, values?: object): string {
  return values ? String(new IntlMessageFormat(message, locale).format({ ...values })) : message;
}

export function t(message: string, values?: object): string {
  return formatMessage(LOCALE, message, values);
}

/** For English that has two meanings, as "Draw" has. The context tells translators which is meant. */
export function tIn(_context: string, message: string, values?: object): string {
  return t(message, values);
}

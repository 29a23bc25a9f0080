// The catalogues of translations: one PO file for each language but English.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { type GetTextTranslations, po } from 'gettext-parser';
import type { Message } from './calls.ts';

export type Catalogue = GetTextTranslations;

export function fileOf(language: string): string {
  return `locales/${language}.po`;
}

/** By language. */
export function readCatalogues(): Map<string, Catalogue> {
  const languages = readdirSync('locales')
    .filter((name) => name.endsWith('.po'))
    .map((name) => basename(name, '.po'));
  return new Map(languages.sort().map((each) => [each, po.parse(readFileSync(fileOf(each)))]));
}

export function translationIn(
  catalogue: Catalogue | undefined,
  { context, english }: Pick<Message, 'context' | 'english'>,
): string | undefined {
  return catalogue?.translations[context]?.[english]?.msgstr[0] || undefined;
}

function elementsIn(elements: readonly MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.tag) return [element, ...elementsIn(element.children)];
    if (!('options' in element)) return [element];
    return [element, ...Object.values(element.options).flatMap(({ value }) => elementsIn(value))];
  });
}

/** The names of a message's parameters, and of its tags in angle brackets. It throws on bad syntax. */
export function parametersOf(message: string): string[] {
  const names = elementsIn(parse(message)).flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    return element.type === TYPE.tag ? `<${element.value}>` : element.value;
  });
  return [...new Set(names)].sort();
}

/** The named cases of each `select`, such as "side=blue". A translation may add cases, and not drop them. */
function casesOf(message: string): string[] {
  return elementsIn(parse(message)).flatMap((element) =>
    element.type === TYPE.select
      ? Object.keys(element.options).map((option) => `${element.value}=${option}`)
      : [],
  );
}

/** Why a translation cannot stand for its English; null if it can. */
export function translationFault(english: string, translation: string): string | null {
  try {
    const [wanted, found] = [english, translation].map((each) => parametersOf(each).join(', '));
    if (found !== wanted) return `It has the parameters [${found}], and needs [${wanted}].`;
    const lost = casesOf(english).find((each) => !casesOf(translation).includes(each));
    return lost ? `It lacks the case ${lost}.` : null;
  } catch (error) {
    return `It is not valid ICU MessageFormat (${error instanceof Error ? error.message : ''}).`;
  }
}

/** A line for each message that is missing, unused or faulty. */
export function faultsOf(catalogue: Catalogue, messages: readonly Message[]): string[] {
  const faults = messages.flatMap((message) => {
    const translation = translationIn(catalogue, message);
    const fault = translation ? translationFault(message.english, translation) : 'It is missing.';
    return fault ? `"${message.english}": ${fault}` : [];
  });
  const used = new Set(messages.map(({ context, english }) => `${context}\n${english}`));
  const unused = Object.values(catalogue.translations)
    .flatMap((entries) => Object.values(entries))
    .filter(({ msgctxt = '', msgid }) => msgid !== '' && !used.has(`${msgctxt}\n${msgid}`));
  return [...faults, ...unused.map(({ msgid }) => `"${msgid}": It is unused.`)];
}

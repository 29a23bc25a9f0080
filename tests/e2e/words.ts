// Lets a test that is written in English find its way about a page in another language.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { readCatalogues } from '../../scripts/messages/catalogues.ts';

let catalogues;

/** A regular expression's source that matches whatever the message may become. */
function patternOf(elements) {
  return elements
    .map((element) => {
      if (element.type === TYPE.literal)
        return element.value.replace(/[.*+?^${}()|[\]\\/]/g, '\\$&').replace(/\s/g, '\\s');
      if (element.type === TYPE.tag) return patternOf(element.children);
      if (!element.options) return '.*';
      return `(?:${Object.values(element.options)
        .map(({ value }) => patternOf(value))
        .join('|')})`;
    })
    .join('');
}

/**
 * Gives a function from some English to a pattern for its translation. The English may be a whole
 * message, or else a part of some or a pattern for them. What is in no message, as a name, stays.
 */
export function wordsIn(language) {
  if (language === 'en') return (english) => english;
  const { translations } = (catalogues ??= readCatalogues()).get(language);
  const entries = Object.values(translations)
    .flatMap(Object.values)
    .filter(({ msgid }) => msgid);
  return (english) => {
    const whole = entries.filter(({ msgid }) => msgid === english);
    const inPart = entries.filter(({ msgid }) =>
      english instanceof RegExp ? english.test(msgid) : msgid.includes(english),
    );
    const patterns = (whole.length > 0 ? whole : inPart).map(({ msgstr }) =>
      patternOf(parse(msgstr[0])),
    );
    if (patterns.length === 0) return english;
    const start = whole.length > 0 || english.source?.startsWith('^') ? '^\\s*' : '';
    return new RegExp(`${start}(?:${patterns.join('|')})${whole.length > 0 ? '\\s*$' : ''}`);
  };
}

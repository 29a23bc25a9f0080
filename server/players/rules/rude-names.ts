// The filter for rude names. It matches whole words, since many real names have a rude word inside.
import {
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from 'obscenity';
import { Refusal } from '../../../shared/text/refusal.ts';
import { REAL_NAMES, RUDE_PARTS, RUDE_WORDS } from './rude-words.ts';

export type NameFilter = (name: string) => boolean;

/** Removes accents, invisible characters and full width, and makes a word of each Chinese character. */
function unadorned(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/[ßẞ]/g, 'ss')
    .replace(/\p{Script=Han}/gu, ' $& ');
}

/** The words of some text in lower case, with the symbols that may stand for letters. */
function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d@$]+(!+[\p{L}\d@$]+)*/gu) ?? [];
}

const realNames = new Set(REAL_NAMES.map((name) => wordsOf(name).join(' ')));

/** Digits alone are a number, as in "Room 455". */
function isInnocent(found: string): boolean {
  return !/\p{L}/u.test(found) || realNames.has(found);
}

// English, by `obscenity`

const anyRudeWord = new RegExpMatcher({
  ...englishDataset.build(),
  ...englishRecommendedTransformers,
});

/** These are in no real name, so they count wherever they stand. */
const rudeAnywhere = new RegExpMatcher({
  blacklistedTerms: ['fuck', 'nigger', 'faggot', 'bitch', 'asshole'].map((word, id) => ({
    id,
    pattern: parseRawPattern(word),
  })),
  ...englishRecommendedTransformers,
});

/** What may stand before and after a rude word without making it part of another word. */
const PREFIX = /^\d*(x+|big|bull|dumb|jack)?$/;
const SUFFIX = /^(x+|g|ed|er|ing|t?y|bag|face|head|hole|sucker)?s?\d*$/;

function isEnglishRudeWord(word: string): boolean {
  if (isInnocent(word)) return false;
  return anyRudeWord
    .getAllMatches(word)
    .some(
      ({ startIndex, endIndex }) =>
        PREFIX.test(word.slice(0, startIndex)) && SUFFIX.test(word.slice(endIndex + 1)),
    );
}

function hasEnglishRudeWord(text: string): boolean {
  const words = text.toLowerCase().split(/[^\p{L}\d@$]+/u);
  return rudeAnywhere.hasMatch(text) || words.some(isEnglishRudeWord);
}

// Lists of words

const LEET: Partial<Record<string, string>> = {
  ...{ a: '4@', b: '8', e: '3', g: '69', i: '1!' },
  ...{ l: '1', o: '0', s: '5$', t: '7', z: '2' },
};

/** A pattern for any of the terms, in which each letter may be repeated, set apart or written in leet. */
function anyDisguised(terms: readonly string[]): string {
  const patterns = terms.map((term) =>
    wordsOf(unadorned(term))
      .join('')
      .replace(/./gu, (letter) => `(?: ?[${letter}${LEET[letter] ?? ''}])+`),
  );
  // (?!) never matches, so an empty list finds nothing.
  return `(?:${patterns.join('|') || '(?!)'})`;
}

/** A pattern for the terms as whole words, which may be plural or padded, as in "xXwordsXx". */
function anyWholeWord(terms: readonly string[]): string {
  return `(?<!\\p{L})(?:x ?x+)?${anyDisguised(terms)}s?(?:x ?x+)?(?!\\p{L})`;
}

const listed = new RegExp(`${anyDisguised(RUDE_PARTS)}|${anyWholeWord(RUDE_WORDS)}`, 'gu');

const TERM = /^\s*[\p{L}\d][\p{L}\d\s'’.-]*$/u;
const FILE_NAME = /\w\.\w{2,}$/;

/** Reads an owner's words and phrases, such as `smelly,poo head`. `flag` is named in the error. */
export function parseWords(text: string, flag: string): string[] {
  const terms = text.split(/[,，、\n]/).map((term) => term.trim());
  const wrong = terms.find((term) => term && (!TERM.test(unadorned(term)) || FILE_NAME.test(term)));
  if (wrong === undefined) return terms.filter(Boolean);
  throw new Refusal(
    'invalid',
    `${flag} takes words or phrases with commas between them, such as "smelly,poo head". "${wrong}" is not one.`,
  );
}

/**
 * Both lists are as `parseWords` gives them. Allowed words are taken out of a name before the rest
 * is checked. They count only as they are spelt, so that allowing a name allows no disguise of it.
 */
export function makeNameFilter(
  refused: readonly string[] = [],
  allowed: readonly string[] = [],
): NameFilter {
  const ownRefused = new RegExp(anyWholeWord(refused), 'u');
  const phrases = allowed
    .map((term) => wordsOf(unadorned(term)).join('[^\\p{L}\\d]+'))
    .sort((a, b) => b.length - a.length);
  const ownAllowed = new RegExp(`(?<!\\p{L})(?:${phrases.join('|') || '(?!)'})(?!\\p{L})`, 'giu');
  return (name) => {
    const text = unadorned(name).replace(ownAllowed, ' ');
    const unspaced = text.replace(/(?<=(?:^|\P{L})\p{L})[\s\p{P}]+(?=\p{L}(?:\P{L}|$))/gu, '');
    const parted = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
    const words = wordsOf(parted.replace(/(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')).join(' ');
    return (
      ownRefused.test(words) ||
      (words.match(listed) ?? []).some((found) => !isInnocent(found.trim())) ||
      [...new Set([text, unspaced, parted])].some(hasEnglishRudeWord)
    );
  };
}

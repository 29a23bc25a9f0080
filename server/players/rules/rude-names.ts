// English profanity, by whole words, since many real names have a rude word inside them.
import {
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from 'obscenity';

const anyRudeWord = new RegExpMatcher({
  ...englishDataset.build(),
  ...englishRecommendedTransformers,
});

/** These are in no real name, so they count wherever they stand and whatever accents they wear. */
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

/** Real names that the library takes for a misspelt rude word. */
const REAL_NAMES = /^(abbos|bich|cummings?|fu|fuk)$/;

function isRudeWord(word: string): boolean {
  // Digits alone are a number, as in "Room 455". An accent makes another word, as in "Bích".
  if (!/\p{L}/u.test(word) || /(?![a-z])\p{Script=Latin}/u.test(word) || REAL_NAMES.test(word))
    return false;
  return anyRudeWord
    .getAllMatches(word)
    .some(
      ({ startIndex, endIndex }) =>
        PREFIX.test(word.slice(0, startIndex)) && SUFFIX.test(word.slice(endIndex + 1)),
    );
}

/** It sees through invisible characters, s p a c e d letters and JoinedWords. */
export function isRude(name: string): boolean {
  const visible = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const unspaced = visible.replace(/(?<=(?:^|\P{L})\p{L})[\s\p{P}]+(?=\p{L}(?:\P{L}|$))/gu, '');
  const parted = visible.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return [unspaced, parted].some(
    (form) =>
      rudeAnywhere.hasMatch(form) ||
      form
        .toLowerCase()
        .split(/[^\p{L}\p{M}\d@$]+/u)
        .some(isRudeWord),
  );
}

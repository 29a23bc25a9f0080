import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { Refusal } from '../../shared/text/refusal.ts';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** English only. It is also tried with what cannot be seen taken out, with spaced-out letters joined, and with joined words parted. */
export function isRude(name: string): boolean {
  const seen = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const joined = seen.replace(/(?<=(?:^|\P{L})\p{L})[\s\p{P}]+(?=\p{L}(?:\P{L}|$))/gu, '');
  const parted = seen.replace(/_|(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return [seen, joined, parted].some((form) => matcher.hasMatch(form));
}

export function requirePolite(name: string): void {
  if (isRude(name))
    throw new Refusal('invalid', 'That name is not allowed where others see it. Choose another.');
}

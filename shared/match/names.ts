import { type BySide, bySide } from '../life/board.ts';
import { plainText } from '../text/words.ts';

/** The same for names that differ only in case, spacing or what cannot be seen. */
export function normalisedName(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();
}

/** Two names, fit to show together: if they look alike, each gets its side. */
export function distinctNames(names: BySide<string>): BySide<string> {
  const plain = bySide((side) => plainText(names[side]));
  if (normalisedName(plain.blue) !== normalisedName(plain.orange)) return plain;
  return bySide((side) => `${plain[side]} (${side})`.trim());
}

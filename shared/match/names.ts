import { type BySide, bySide } from '../life/board.ts';
import { plainText } from '../text/words.ts';

/** A key for comparing names, which ignores case, spacing and invisible characters. */
export function normalisedName(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();
}

/** Makes two names safe to show together. If they look alike, each has its side added. */
export function distinctNames(names: BySide<string>): BySide<string> {
  const plain = bySide((side) => plainText(names[side]));
  if (normalisedName(plain.blue) !== normalisedName(plain.orange)) return plain;
  return bySide((side) => `${plain[side]} (${side})`.trim());
}

/** A second "Sam" becomes "Sam (2)". `taken` holds names as `normalisedName` gives them. */
export function unusedName(wanted: string, taken: { has(name: string): boolean }): string {
  let name = wanted;
  for (let count = 2; taken.has(normalisedName(name)); count++) name = `${wanted} (${count})`;
  return name;
}

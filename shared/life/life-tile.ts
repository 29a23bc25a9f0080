import { stepInnerTile } from './inner-tile.ts';
import { LIFE, type LifeRule } from './rule.ts';
import { type Column, flagsOf } from './tiles.ts';

/**
 * Steps rows `top` to `bottom - 1` of one column under a one-colour rule, 32 squares at a time.
 * Bit 0 of its report is row `top`.
 *
 * Numbers are held one binary digit a variable, so bit k of `t0`…`t3` spells a number for square k.
 * Each row gives west + centre + east (0–3); three rows add up to the total t of the 3×3 block
 * (0–9), which counts the square itself.
 */
export function stepLifeTile(
  from: Int32Array,
  to: Int32Array,
  rowStarts: Int32Array,
  column: Column,
  top: number,
  bottom: number,
  rule: LifeRule,
): number {
  const { index, westOffset, westShift, westMask, eastOffset, eastMask, lastBit, mask } = column;
  const conway = rule.birth === LIFE.birth && rule.survival === LIFE.survival;
  if (conway && westOffset === -1 && eastOffset === 1 && top > 0 && bottom < rowStarts.length - 2) {
    return stepInnerTile(from, to, rowStarts[top + 1] + index, rowStarts[2], bottom - top);
  }
  let above0 = 0,
    above1 = 0,
    level0 = 0,
    level1 = 0;
  let alive = 0,
    at = 0,
    changed = 0,
    rows = 0,
    inhabited = 0;

  for (let y = top - 1; y <= bottom; y++) {
    const word = rowStarts[y + 1] + index;
    const centre = from[word];
    const west = (centre << 1) | ((from[word + westOffset] >>> westShift) & westMask);
    const east = (centre >>> 1) | ((from[word + eastOffset] & eastMask) << lastBit);
    const below0 = west ^ centre ^ east;
    const below1 = (west & centre) | (east & (west ^ centre));

    if (y > top) {
      const t0 = above0 ^ level0 ^ below0;
      const carry = (above0 & level0) | (below0 & (above0 ^ level0));
      const twos = above1 ^ level1 ^ below1;
      const fours = (above1 & level1) | (below1 & (above1 ^ level1));
      const t1 = twos ^ carry;
      const t2 = fours ^ (twos & carry);
      // Conway: t = 3, or t = 4 on a live square. Neither needs t3, as t never reaches 11.
      const next =
        mask &
        (conway
          ? (t0 & t1 & ~t2) | (alive & t2 & ~(t0 | t1))
          : applyRule(rule, alive, t0, t1, t2, fours & twos & carry));
      const change = next ^ to[at];
      changed |= change;
      // A number or its negative has the sign bit, unless it is 0.
      rows |= ((change | -change) >>> 31) << (y - 1 - top);
      inhabited |= next;
      to[at] = next;
    }
    above0 = level0;
    above1 = level1;
    level0 = below0;
    level1 = below1;
    alive = centre;
    at = word;
  }
  return rows | flagsOf(changed, inhabited, lastBit);
}

function applyRule(
  rule: LifeRule,
  alive: number,
  t0: number,
  t1: number,
  t2: number,
  t3: number,
): number {
  // A live square has one neighbour fewer than its total.
  const survival = rule.survival << 1;
  let next = 0;
  for (let total = 1; total <= 9; total++) {
    // Negating a bit spreads it over the word.
    const favoured =
      (~alive & -((rule.birth >>> total) & 1)) | (alive & -((survival >>> total) & 1));
    if (favoured === 0) continue;
    next |=
      favoured &
      (total & 1 ? t0 : ~t0) &
      (total & 2 ? t1 : ~t1) &
      (total & 4 ? t2 : ~t2) &
      (total & 8 ? t3 : ~t3);
  }
  return next;
}

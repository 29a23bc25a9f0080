import { type BySide, lowestBit } from './board.ts';
import { coinFavoursBlue } from './random.ts';
import { COIN_FLIPPED, type Column, flagsOf } from './tiles.ts';

/**
 * Steps rows `top` to `bottom - 1` of one column under P2life, 32 squares at a time.
 *
 * As in life-tile.ts, each side gets the total of its cells in the 3×3 block: b and o. A blue cell
 * has b - 1 friends, so its d is (b - o) - 1, and it survives when b - o is 3 or 4, or is 2 with an
 * enemy about (that makes its friends at least two). Orange mirrors this at -3, -4 and -2. The
 * difference lies in -9…9, so its low four bits tell those six values from all others.
 */
export function stepP2lifeTile(
  from: BySide<Int32Array>,
  to: BySide<Int32Array>,
  rowStarts: Int32Array,
  column: Column,
  top: number,
  bottom: number,
  seed: number,
  generation: number,
): number {
  const { index, westOffset, westShift, westMask, eastOffset, eastMask, lastBit, mask } = column;
  const { blue: fromBlue, orange: fromOrange } = from;
  const { blue: toBlue, orange: toOrange } = to;
  let bAbove0 = 0,
    bAbove1 = 0,
    bLevel0 = 0,
    bLevel1 = 0,
    blue = 0;
  let oAbove0 = 0,
    oAbove1 = 0,
    oLevel0 = 0,
    oLevel1 = 0,
    orange = 0;
  let at = 0,
    changed = 0,
    rows = 0,
    inhabited = 0,
    flipped = 0;

  for (let y = top - 1; y <= bottom; y++) {
    const word = rowStarts[y + 1] + index;
    const bCentre = fromBlue[word];
    const bWest = (bCentre << 1) | ((fromBlue[word + westOffset] >>> westShift) & westMask);
    const bEast = (bCentre >>> 1) | ((fromBlue[word + eastOffset] & eastMask) << lastBit);
    const bBelow0 = bWest ^ bCentre ^ bEast;
    const bBelow1 = (bWest & bCentre) | (bEast & (bWest ^ bCentre));
    const oCentre = fromOrange[word];
    const oWest = (oCentre << 1) | ((fromOrange[word + westOffset] >>> westShift) & westMask);
    const oEast = (oCentre >>> 1) | ((fromOrange[word + eastOffset] & eastMask) << lastBit);
    const oBelow0 = oWest ^ oCentre ^ oEast;
    const oBelow1 = (oWest & oCentre) | (oEast & (oWest ^ oCentre));

    if (y > top) {
      const b0 = bAbove0 ^ bLevel0 ^ bBelow0;
      const bCarry = (bAbove0 & bLevel0) | (bBelow0 & (bAbove0 ^ bLevel0));
      const bTwos = bAbove1 ^ bLevel1 ^ bBelow1;
      const bFours = (bAbove1 & bLevel1) | (bBelow1 & (bAbove1 ^ bLevel1));
      const b1 = bTwos ^ bCarry;
      const b2 = bFours ^ (bTwos & bCarry);
      const b3 = bFours & bTwos & bCarry;

      const o0 = oAbove0 ^ oLevel0 ^ oBelow0;
      const oCarry = (oAbove0 & oLevel0) | (oBelow0 & (oAbove0 ^ oLevel0));
      const oTwos = oAbove1 ^ oLevel1 ^ oBelow1;
      const oFours = (oAbove1 & oLevel1) | (oBelow1 & (oAbove1 ^ oLevel1));
      const o1 = oTwos ^ oCarry;
      const o2 = oFours ^ (oTwos & oCarry);
      const o3 = oFours & oTwos & oCarry;

      // b - o, modulo 16, by ripple borrow.
      const d0 = b0 ^ o0;
      const borrow1 = ~b0 & o0;
      const d1 = b1 ^ o1 ^ borrow1;
      const borrow2 = (~b1 & o1) | (~(b1 ^ o1) & borrow1);
      const d2 = b2 ^ o2 ^ borrow2;
      const borrow3 = (~b2 & o2) | (~(b2 ^ o2) & borrow2);
      const d3 = b3 ^ o3 ^ borrow3;

      // Blue stays on 0011, 0100 and 0010; orange on 1101, 1100 and 1110. At a difference of 2 the
      // smaller total is at most 3, so its two low digits tell whether there is an enemy.
      const blueStays = ~d3 & ((~d2 & d1 & (d0 | o0 | o1)) | (d2 & ~(d1 | d0)));
      const orangeStays = d3 & d2 & (~d1 | (~d0 & (b0 | b1)));

      const empty = mask & ~(blue | orange);
      let blueBorn = empty & b0 & b1 & ~b2;
      let orangeBorn = empty & o0 & o1 & ~o2;
      const tied = blueBorn & orangeBorn;
      if (tied !== 0) {
        const toBlueSide = flipCoins(tied, seed, generation, index * 32, y - 1);
        blueBorn ^= tied ^ toBlueSide;
        orangeBorn ^= toBlueSide;
        flipped = COIN_FLIPPED;
      }

      const nextBlue = (blue & blueStays) | blueBorn;
      const nextOrange = (orange & orangeStays) | orangeBorn;
      const change = (nextBlue ^ toBlue[at]) | (nextOrange ^ toOrange[at]);
      changed |= change;
      rows |= ((change | -change) >>> 31) << (y - 1 - top);
      inhabited |= nextBlue | nextOrange;
      toBlue[at] = nextBlue;
      toOrange[at] = nextOrange;
    }
    bAbove0 = bLevel0;
    bAbove1 = bLevel1;
    bLevel0 = bBelow0;
    bLevel1 = bBelow1;
    blue = bCentre;
    oAbove0 = oLevel0;
    oAbove1 = oLevel1;
    oLevel0 = oBelow0;
    oLevel1 = oBelow1;
    orange = oCentre;
    at = word;
  }
  return rows | flagsOf(changed, inhabited, lastBit) | flipped;
}

/** The tied squares of one word that go to blue. */
function flipCoins(
  tied: number,
  seed: number,
  generation: number,
  left: number,
  y: number,
): number {
  let won = 0;
  for (let rest = tied; rest !== 0; rest &= rest - 1) {
    if (coinFavoursBlue(seed, generation, left + lowestBit(rest), y)) won |= rest & -rest;
  }
  return won;
}

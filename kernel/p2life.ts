// P2life. With B and O the blue and orange cells of a block, its middle included:
//   an empty square is born to a side whose total is 3, and a coin decides if both are;
//   a blue cell lives on if B − O is 3 or 4, or is 2 with O at least 1; and likewise for orange.
import { carry, foursOf, highOf, isThree, lowOf, sum, twosOf } from './adder';
import {
  CHANGED_NORTH,
  CHANGED_SOUTH,
  COIN_FLIPPED,
  maskOf,
  planeBytes,
  reportOf,
  rowBytes,
  setSquare,
  VECTOR,
  VECTOR_SQUARES,
} from './grid';

/** A hash of the seed and the generation being born. */
let coin: u32 = 0;

/** This must match `mix` in shared/life/random.ts, since stored matches depend on the coin. */
export function mix(value: u32): u32 {
  const first = (value ^ (value >>> 16)) * 0x85ebca6b;
  const second = (first ^ (first >>> 13)) * 0xc2b2ae35;
  return second ^ (second >>> 16);
}

export function setCoin(seed: i32, generation: i32): void {
  coin = mix(mix(seed ^ 0x9e3779b9) ^ generation);
}

/** The borrow out of a − b − `borrowed`. */
function borrow(a: v128, b: v128, borrowed: v128): v128 {
  return v128.or(v128.andnot(b, a), v128.andnot(borrowed, v128.xor(a, b)));
}

/**
 * Whether a blue cell survives, given B − O in two's complement: 0011, 0100, or 0010 with an enemy.
 */
function blueLives(ones: v128, twos: v128, fours: v128, negative: v128, hasEnemy: v128): v128 {
  const twoOrThree = v128.andnot(v128.and(twos, v128.or(ones, hasEnemy)), fours);
  return v128.andnot(v128.or(twoOrThree, v128.andnot(fours, v128.or(ones, twos))), negative);
}

/**
 * Whether an orange cell survives, given the same B − O: −3 (1101), −4 (1100), or −2 (1110) with an
 * enemy.
 */
function orangeLives(ones: v128, twos: v128, fours: v128, negative: v128, hasEnemy: v128): v128 {
  return v128.andnot(v128.and(fours, negative), v128.andnot(twos, v128.andnot(hasEnemy, ones)));
}

/**
 * Resolves the squares that were born to both sides, by clearing each for the side that loses the
 * coin.
 */
function flipCoins(board: i32, column: i32, top: i32, rows: i32): void {
  for (let y = top; y < top + rows; y++) {
    for (let lane = 0; lane < 2; lane++) {
      const at = board + y * rowBytes + column * VECTOR + lane * 8;
      for (let ties = load<i64>(at) & load<i64>(at + planeBytes); ties != 0; ties &= ties - 1) {
        const x = column * VECTOR_SQUARES + lane * 64 + i32(ctz(ties));
        const favoursBlue = i32(mix(mix(coin ^ x) ^ y)) < 0;
        setSquare(favoursBlue ? board + planeBytes : board, x, y, false);
      }
    }
  }
}

/** Steps some rows of a column of vectors, and gives its report. */
export function stepP2life(from: i32, to: i32, column: i32, top: i32, rows: i32): i32 {
  const down = rowBytes;
  const orange = planeBytes;
  const start = top * down + column * VECTOR;
  const end = from + start + rows * down;
  const mask = maskOf(column);
  let blueLowAbove = lowOf(from + start - down);
  let blueHighAbove = highOf(from + start - down);
  let blueLow = lowOf(from + start);
  let blueHigh = highOf(from + start);
  let orangeLowAbove = lowOf(from + orange + start - down);
  let orangeHighAbove = highOf(from + orange + start - down);
  let orangeLow = lowOf(from + orange + start);
  let orangeHigh = highOf(from + orange + start);
  let changed = i64x2(0, 0);
  let tied = i64x2(0, 0);

  for (let at = from + start, out = to + start; at < end; at += down, out += down) {
    let lowBelow = lowOf(at + down);
    let highBelow = highOf(at + down);
    let carried = carry(blueLowAbove, blueLow, lowBelow);
    const b1 = sum(blueLowAbove, blueLow, lowBelow);
    const b2 = twosOf(carried, blueHighAbove, blueHigh, highBelow);
    const b4 = foursOf(carried, blueHighAbove, blueHigh, highBelow);
    blueLowAbove = blueLow;
    blueHighAbove = blueHigh;
    blueLow = lowBelow;
    blueHigh = highBelow;

    lowBelow = lowOf(at + orange + down);
    highBelow = highOf(at + orange + down);
    carried = carry(orangeLowAbove, orangeLow, lowBelow);
    const o1 = sum(orangeLowAbove, orangeLow, lowBelow);
    const o2 = twosOf(carried, orangeHighAbove, orangeHigh, highBelow);
    const o4 = foursOf(carried, orangeHighAbove, orangeHigh, highBelow);
    orangeLowAbove = orangeLow;
    orangeHighAbove = orangeHigh;
    orangeLow = lowBelow;
    orangeHigh = highBelow;

    // A total of 8 or 9 reads as 0 or 1, and leaves the enemy at most 1. Nothing lives either way.
    const borrow1 = v128.andnot(o1, b1);
    const borrow2 = borrow(b2, o2, borrow1);
    const d1 = v128.xor(b1, o1);
    const d2 = sum(b2, o2, borrow1);
    const d4 = sum(b4, o4, borrow2);
    const negative = borrow(b4, o4, borrow2);

    // Where the difference is 2, the smaller total is at most 3, so two digits tell if it is 0.
    const wasBlue = v128.load(at);
    const wasOrange = v128.load(at + orange);
    const taken = v128.or(wasBlue, wasOrange);
    const blueStays = v128.and(wasBlue, blueLives(d1, d2, d4, negative, v128.or(o1, o2)));
    const orangeStays = v128.and(wasOrange, orangeLives(d1, d2, d4, negative, v128.or(b1, b2)));
    const nextBlue = v128.and(v128.or(v128.andnot(isThree(b1, b2, b4), taken), blueStays), mask);
    const nextOrange = v128.and(
      v128.or(v128.andnot(isThree(o1, o2, o4), taken), orangeStays),
      mask,
    );

    changed = v128.or(
      changed,
      v128.or(v128.xor(nextBlue, v128.load(out)), v128.xor(nextOrange, v128.load(out + orange))),
    );
    tied = v128.or(tied, v128.and(nextBlue, nextOrange));
    v128.store(out, nextBlue);
    v128.store(out + orange, nextOrange);
  }

  // A tied square differs from any that was there, so rows with a coin always count as changed.
  const report = reportOf(changed, column) | CHANGED_NORTH | CHANGED_SOUTH;
  if (!v128.any_true(tied)) return report;
  flipCoins(to, column, top, rows);
  return report | COIN_FLIPPED;
}

// What a one-colour rule makes of a square.
import { carry, eightsOf, foursOf, sum, twosOf } from './adder';

/** Bit n of each is set if n live neighbours bring that outcome. */
let births = 0;
let survivals = 0;

export function setRule(birth: i32, survival: i32): void {
  births = birth;
  survivals = survival;
}

export function isConwayRule(): bool {
  return births == 0b1000 && survivals == 0b1100;
}

/**
 * The next state of 128 squares. Their neighbours come as three counts of two digits each: those of
 * the three squares above, the two beside, and the three below.
 */
export function nextOf(
  live: v128,
  lowAbove: v128,
  highAbove: v128,
  lowBeside: v128,
  highBeside: v128,
  lowBelow: v128,
  highBelow: v128,
  isConway: bool,
): v128 {
  const ones = sum(lowAbove, lowBelow, lowBeside);
  const carried = carry(lowAbove, lowBelow, lowBeside);
  // There are 2 or 3 neighbours if just one of the four digits worth two is set.
  if (isConway)
    return v128.and(isJustOne(carried, highAbove, highBeside, highBelow), v128.or(ones, live));
  return anyRule(
    live,
    ones,
    twosOf(carried, highAbove, highBeside, highBelow),
    foursOf(carried, highAbove, highBeside, highBelow),
    eightsOf(carried, highAbove, highBeside, highBelow),
  );
}

/** An odd number of them are set, and one of the two pairs has none. */
function isJustOne(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.and(v128.xor(v128.xor(a, b), v128.xor(c, d)), v128.xor(v128.or(a, b), v128.or(c, d)));
}

/** All ones if that bit of `value` is set. */
function spread(value: i32, bit: i32): v128 {
  return i32x4.splat(-((value >> bit) & 1));
}

function anyRule(live: v128, ones: v128, twos: v128, fours: v128, eights: v128): v128 {
  let next = i64x2(0, 0);
  for (let counts = births | survivals; counts != 0; counts &= counts - 1) {
    const count = ctz(counts);
    const differs = v128.or(
      v128.or(v128.xor(ones, spread(count, 0)), v128.xor(twos, spread(count, 1))),
      v128.or(v128.xor(fours, spread(count, 2)), v128.xor(eights, spread(count, 3))),
    );
    const fate = v128.bitselect(spread(survivals, count), spread(births, count), live);
    next = v128.or(next, v128.andnot(fate, differs));
  }
  return next;
}

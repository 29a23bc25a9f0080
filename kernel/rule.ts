// What a one-colour rule makes of a square, given the total of its 3×3 block.
import { isThree } from './adder';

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

/** A block of 3 is a birth or a cell with two neighbours; one of 4 is a cell with three. */
export function conway(live: v128, ones: v128, twos: v128, fours: v128): v128 {
  const isFour = v128.andnot(fours, v128.or(ones, twos));
  return v128.or(isThree(ones, twos, fours), v128.and(live, isFour));
}

/** All ones if that bit of `value` is set. */
function spread(value: i32, bit: i32): v128 {
  return i32x4.splat(-((value >> bit) & 1));
}

export function anyRule(live: v128, ones: v128, twos: v128, fours: v128, eights: v128): v128 {
  // A live cell counts itself, so its block holds one more than its neighbours.
  const stays = survivals << 1;
  let next = i64x2(0, 0);
  for (let totals = births | stays; totals != 0; totals &= totals - 1) {
    const total = ctz(totals);
    const differs = v128.or(
      v128.or(v128.xor(ones, spread(total, 0)), v128.xor(twos, spread(total, 1))),
      v128.or(v128.xor(fours, spread(total, 2)), v128.xor(eights, spread(total, 3))),
    );
    const fate = v128.bitselect(spread(stays, total), spread(births, total), live);
    next = v128.or(next, v128.andnot(fate, differs));
  }
  return next;
}

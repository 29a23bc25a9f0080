// A bit-sliced adder, which counts neighbours under every rule. It works on 128 squares at once, so
// a number is held as one vector for each binary digit. A row's three squares are added first, into
// a `low` and a `high` digit. Three such rows then give the total of a 3×3 block, centre included.
// The build inlines these functions, so the terms that two digits share are computed once.

/** The low digit of a + b + c. */
export function sum(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

/** The high digit of a + b + c. */
export function carry(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

/**
 * Each square's western neighbour. The load 8 bytes earlier supplies the bit that crosses a lane.
 */
export function westOf(at: i32): v128 {
  return v128.or(i64x2.shl(v128.load(at), 1), i64x2.shr_u(v128.load(at - 8), 63));
}

export function eastOf(at: i32): v128 {
  return v128.or(i64x2.shr_u(v128.load(at), 1), i64x2.shl(v128.load(at + 8), 63));
}

export function lowOf(at: i32): v128 {
  return sum(westOf(at), eastOf(at), v128.load(at));
}

export function highOf(at: i32): v128 {
  return carry(westOf(at), eastOf(at), v128.load(at));
}

// A block's ones digit is the `sum` of its rows' low digits, and `carried` is their `carry`.
// `above`, `level` and `below` are the rows' high digits.

export function twosOf(carried: v128, above: v128, level: v128, below: v128): v128 {
  return v128.xor(carried, sum(above, level, below));
}

export function foursOf(carried: v128, above: v128, level: v128, below: v128): v128 {
  return v128.xor(v128.and(carried, sum(above, level, below)), carry(above, level, below));
}

export function eightsOf(carried: v128, above: v128, level: v128, below: v128): v128 {
  return v128.and(v128.and(carried, sum(above, level, below)), carry(above, level, below));
}

/** Whether the total is 3. The eights digit is not needed, because no total reaches 11. */
export function isThree(ones: v128, twos: v128, fours: v128): v128 {
  return v128.andnot(v128.and(ones, twos), fours);
}

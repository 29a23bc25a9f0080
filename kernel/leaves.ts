// HashLife's base case: a square of 32×32, stepped by the adder.
//
// Vector k holds rows k, k + 8, k + 16 and k + 24, one in each lane. So the rows above and below a
// vector's are in the vectors before and after it, except at the two ends, where the lanes shift by
// one. The squares at the border get wrong neighbours, but in 8 generations the error cannot reach
// the middle 16×16.
import { carry, sum } from './adder';
import { requestLeaf } from './lookups';
import { addressOf } from './nodes';
import { isConwayRule, nextOf } from './rule';

/** Interleaves two words of a western leaf with two of an eastern one, to make whole rows. */
function zipFirst(west: v128, east: v128): v128 {
  return v128.shuffle<u16>(west, east, 0, 8, 1, 9, 2, 10, 3, 11);
}

function zipLast(west: v128, east: v128): v128 {
  return v128.shuffle<u16>(west, east, 4, 12, 5, 13, 6, 14, 7, 15);
}

function evenOf(north: v128, south: v128): v128 {
  return v128.shuffle<u64>(north, south, 0, 2);
}

function oddOf(north: v128, south: v128): v128 {
  return v128.shuffle<u64>(north, south, 1, 3);
}

function lowOf(rows: v128): v128 {
  return sum(i32x4.shl(rows, 1), i32x4.shr_u(rows, 1), rows);
}

function highOf(rows: v128): v128 {
  return carry(i32x4.shl(rows, 1), i32x4.shr_u(rows, 1), rows);
}

function nextRows(above: v128, rows: v128, below: v128, isConway: bool): v128 {
  const west = i32x4.shl(rows, 1);
  const east = i32x4.shr_u(rows, 1);
  return inline.always(
    nextOf(
      rows,
      lowOf(above),
      highOf(above),
      v128.xor(west, east),
      v128.and(west, east),
      lowOf(below),
      highOf(below),
      isConway,
    ),
  );
}

/** Four of the middle leaf's words: bits 8 to 23 of the two middle lanes of each vector. */
function middleOf(a: v128, b: v128, c: v128, d: v128): v128 {
  return evenOf(
    i8x16.shuffle(a, b, 5, 6, 9, 10, 21, 22, 25, 26, 0, 0, 0, 0, 0, 0, 0, 0),
    i8x16.shuffle(c, d, 5, 6, 9, 10, 21, 22, 25, 26, 0, 0, 0, 0, 0, 0, 0, 0),
  );
}

function run(leaves: v128, generations: i32, isConway: bool): void {
  const nw = addressOf(i32x4.extract_lane(leaves, 0));
  const ne = addressOf(i32x4.extract_lane(leaves, 1));
  const sw = addressOf(i32x4.extract_lane(leaves, 2));
  const se = addressOf(i32x4.extract_lane(leaves, 3));
  let north = zipFirst(v128.load(nw), v128.load(ne));
  let south = zipFirst(v128.load(sw), v128.load(se));
  let r0 = evenOf(north, south);
  let r1 = oddOf(north, south);
  north = zipLast(v128.load(nw), v128.load(ne));
  south = zipLast(v128.load(sw), v128.load(se));
  let r2 = evenOf(north, south);
  let r3 = oddOf(north, south);
  north = zipFirst(v128.load(nw, 16), v128.load(ne, 16));
  south = zipFirst(v128.load(sw, 16), v128.load(se, 16));
  let r4 = evenOf(north, south);
  let r5 = oddOf(north, south);
  north = zipLast(v128.load(nw, 16), v128.load(ne, 16));
  south = zipLast(v128.load(sw, 16), v128.load(se, 16));
  let r6 = evenOf(north, south);
  let r7 = oddOf(north, south);

  for (let left = generations; left > 0; left--) {
    const n0 = inline.always(nextRows(v128.shuffle<u32>(r7, r7, 3, 0, 1, 2), r0, r1, isConway));
    const n1 = inline.always(nextRows(r0, r1, r2, isConway));
    const n2 = inline.always(nextRows(r1, r2, r3, isConway));
    const n3 = inline.always(nextRows(r2, r3, r4, isConway));
    const n4 = inline.always(nextRows(r3, r4, r5, isConway));
    const n5 = inline.always(nextRows(r4, r5, r6, isConway));
    const n6 = inline.always(nextRows(r5, r6, r7, isConway));
    r7 = inline.always(nextRows(r6, r7, v128.shuffle<u32>(r0, r0, 1, 2, 3, 0), isConway));
    r0 = n0;
    r1 = n1;
    r2 = n2;
    r3 = n3;
    r4 = n4;
    r5 = n5;
    r6 = n6;
  }
  requestLeaf(middleOf(r0, r1, r2, r3), middleOf(r4, r5, r6, r7));
}

/** Requests the leaf in the middle of four, after 0 to 8 generations. */
export function requestMiddleLeaf(leaves: v128, generations: i32): void {
  // The loop is compiled twice, so that neither copy has to test the rule in each generation.
  if (isConwayRule()) inline.always(run(leaves, generations, true));
  else run(leaves, generations, false);
}

// One-colour rules on a grid.
import { carry, eightsOf, foursOf, highOf, lowOf, sum, twosOf } from './adder';
import { maskOf, reportOf, rowBytes, VECTOR } from './grid';
import { anyRule, conway, isConwayRule } from './rule';

/** Steps some rows of a column of vectors, and gives its report. */
export function stepLife(from: i32, to: i32, column: i32, top: i32, rows: i32): i32 {
  const isConway = isConwayRule();
  const down = rowBytes;
  const start = top * down + column * VECTOR;
  const end = from + start + rows * down;
  const mask = maskOf(column);
  let lowAbove = lowOf(from + start - down);
  let highAbove = highOf(from + start - down);
  let low = lowOf(from + start);
  let high = highOf(from + start);
  let changed = i64x2(0, 0);

  for (let at = from + start, out = to + start; at < end; at += down, out += down) {
    const lowBelow = lowOf(at + down);
    const highBelow = highOf(at + down);
    const ones = sum(lowAbove, low, lowBelow);
    const carried = carry(lowAbove, low, lowBelow);
    const twos = twosOf(carried, highAbove, high, highBelow);
    const fours = foursOf(carried, highAbove, high, highBelow);
    const live = v128.load(at);
    const next = v128.and(
      isConway
        ? conway(live, ones, twos, fours)
        : anyRule(live, ones, twos, fours, eightsOf(carried, highAbove, high, highBelow)),
      mask,
    );
    changed = v128.or(changed, v128.xor(next, v128.load(out)));
    v128.store(out, next);
    lowAbove = low;
    highAbove = high;
    low = lowBelow;
    high = highBelow;
  }
  return reportOf(changed, mask);
}

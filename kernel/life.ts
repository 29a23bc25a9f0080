// One-colour rules on a grid.
import { eastOf, highOf, lowOf, westOf } from './adder';
import { CHANGED_NORTH, CHANGED_SOUTH, maskOf, reportOf, rowBytes, VECTOR } from './grid';
import { isConwayRule, nextOf } from './rule';

/** Steps some rows of a column of vectors, and gives its report. */
export function stepLife(from: i32, to: i32, column: i32, top: i32, rows: i32): i32 {
  const start = top * rowBytes + column * VECTOR;
  const last = start + (rows - 1) * rowBytes;
  const oldFirst = v128.load(to + start);
  const oldLast = v128.load(to + last);
  // The loop is compiled twice, so that neither copy has to test the rule in each row.
  const report = isConwayRule()
    ? inline.always(stepRows(from + start, to + start, column, rows, true))
    : stepRows(from + start, to + start, column, rows, false);
  const north = v128.any_true(v128.xor(oldFirst, v128.load(to + start)));
  const south = v128.any_true(v128.xor(oldLast, v128.load(to + last)));
  return report | (north ? CHANGED_NORTH : 0) | (south ? CHANGED_SOUTH : 0);
}

function stepRows(from: i32, to: i32, column: i32, rows: i32, isConway: bool): i32 {
  const down = rowBytes;
  const end = from + rows * down;
  const mask = maskOf(column);
  let lowAbove = lowOf(from - down);
  let highAbove = highOf(from - down);
  let lowBeside = v128.xor(westOf(from), eastOf(from));
  let highBeside = v128.and(westOf(from), eastOf(from));
  let low = lowOf(from);
  let high = highOf(from);
  let changed = i64x2(0, 0);

  for (let at = from, out = to; at < end; at += down, out += down) {
    const live = v128.load(at);
    const lowBelow = lowOf(at + down);
    const highBelow = highOf(at + down);
    const next = v128.and(
      inline.always(
        nextOf(live, lowAbove, highAbove, lowBeside, highBeside, lowBelow, highBelow, isConway),
      ),
      mask,
    );
    lowAbove = low;
    highAbove = high;
    low = lowBelow;
    high = highBelow;
    lowBeside = v128.xor(westOf(at + down), eastOf(at + down));
    highBeside = v128.and(westOf(at + down), eastOf(at + down));
    changed = v128.or(changed, v128.xor(next, v128.load(out)));
    v128.store(out, next);
  }
  return reportOf(changed, column);
}

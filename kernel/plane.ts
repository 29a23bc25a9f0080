// The unbounded plane's kernel: Gosper's HashLife. shared/plane/nodes.ts is its only user.
//
// A node of level n has a side of 2^n. Its future is its middle half, 2^step generations on, or
// 2^(n - 2) if that is less, since no more is certain.
import { middleLeaf } from './leaves';
import {
  addressOf,
  branchOf,
  FUTURE,
  FUTURE_STAMP,
  hasRoom,
  leafOf,
  mark,
  quarterOf,
  SCRATCH,
  STACK,
} from './nodes';
import { setRule } from './rule';

export { addressOf, mark, nodesUsed, populationOf, setMostNodes, sweep } from './nodes';

/** The level whose quarters are leaves. */
const LOWEST = 5;

/** In place of a node. Whatever has been worked out is kept, so asking again goes on from there. */
const STOPPED: u32 = -1;

let step = 0;
/** A future holds for one rule and one number of generations, which its stamp names. */
let ruleStamp = 0;
let workLeft = 0;
/** The nodes in hand. After a stop they stay, so that a collection can spare them. */
let stackTop = STACK;

export function startRun(birth: i32, survival: i32, newStep: i32, work: i32): void {
  setRule(birth, survival);
  ruleStamp = (1 << 30) | (birth << 18) | (survival << 9);
  step = newStep;
  workLeft = work;
  stackTop = STACK;
}

export function unspentWork(): i32 {
  return workLeft;
}

export function markUnfinished(withFutures: bool): void {
  for (let at = STACK; at < stackTop; at += 4) {
    const node = load<u32>(at);
    mark(node, withFutures);
    mark(load<u32>(addressOf(node), FUTURE), withFutures);
  }
}

export function dropUnfinished(): void {
  stackTop = STACK;
}

export function join(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  return hasRoom() ? branchOf(nw, ne, sw, se) : STOPPED;
}

export function scratchAddress(): usize {
  return SCRATCH;
}

/** The leaf whose words are in the scratch space. */
export function takeLeaf(): u32 {
  return hasRoom() ? leafOf(v128.load(SCRATCH), v128.load(SCRATCH, 16)) : STOPPED;
}

export function futureOf(node: u32, level: i32): u32 {
  if (node == 0) return 0;
  const stamp = ruleStamp | min(step, level - 2);
  const at = addressOf(node);
  return load<i32>(at, FUTURE_STAMP) == stamp ? load<u32>(at, FUTURE) : workOut(node, level, stamp);
}

function hold(node: u32): void {
  store<u32>(stackTop, node);
  stackTop += 4;
}

/** The middle of four nodes of a level, with no time passed. */
function middleOf(nw: u32, ne: u32, sw: u32, se: u32, level: i32): u32 {
  if (level < LOWEST) return middleLeaf(nw, ne, sw, se, 0);
  return branchOf(quarterOf(nw, 3), quarterOf(ne, 2), quarterOf(sw, 1), quarterOf(se, 0));
}

function workOut(node: u32, level: i32, stamp: i32): u32 {
  if (--workLeft < 0 || !hasRoom()) return STOPPED;
  const nw = quarterOf(node, 0);
  const ne = quarterOf(node, 1);
  const sw = quarterOf(node, 2);
  const se = quarterOf(node, 3);
  const future =
    level == LOWEST
      ? middleLeaf(nw, ne, sw, se, 1 << min(step, 3))
      : divide(nw, ne, sw, se, level - 1);
  if (future == STOPPED) return STOPPED;
  store<u32>(addressOf(node), future, FUTURE);
  store<i32>(addressOf(node), stamp, FUTURE_STAMP);
  return future;
}

/**
 * Nine overlapping squares of the quarters' size are each run, which gives a 3×3 of their middles.
 * Four squares of those are then run too, or for a shorter step only trimmed.
 */
function divide(nw: u32, ne: u32, sw: u32, se: u32, level: i32): u32 {
  const frame = stackTop;
  // All nine are looked up before any is run, so that their waits for memory overlap.
  hold(nw);
  hold(branchOf(quarterOf(nw, 1), quarterOf(ne, 0), quarterOf(nw, 3), quarterOf(ne, 2)));
  hold(ne);
  hold(branchOf(quarterOf(nw, 2), quarterOf(nw, 3), quarterOf(sw, 0), quarterOf(sw, 1)));
  hold(branchOf(quarterOf(nw, 3), quarterOf(ne, 2), quarterOf(sw, 1), quarterOf(se, 0)));
  hold(branchOf(quarterOf(ne, 2), quarterOf(ne, 3), quarterOf(se, 0), quarterOf(se, 1)));
  hold(sw);
  hold(branchOf(quarterOf(sw, 1), quarterOf(se, 0), quarterOf(sw, 3), quarterOf(se, 2)));
  hold(se);
  for (let at = frame; at < frame + 36; at += 4)
    if (futureOf(load<u32>(at), level) == STOPPED) return STOPPED;

  const isFull = step >= level - 1;
  for (let quarter = 0; quarter < 4; quarter++) {
    const corner = frame + (quarter & 1) * 4 + (quarter >> 1) * 12;
    const a = knownFuture(corner);
    const b = knownFuture(corner + 4);
    const c = knownFuture(corner + 12);
    const d = knownFuture(corner + 16);
    hold(isFull ? branchOf(a, b, c, d) : middleOf(a, b, c, d, level - 1));
  }
  const four = frame + 36;
  if (!isFull) {
    stackTop = frame;
    return branchOf(load<u32>(four), load<u32>(four, 4), load<u32>(four, 8), load<u32>(four, 12));
  }
  for (let at = four; at < four + 16; at += 4)
    if (futureOf(load<u32>(at), level) == STOPPED) return STOPPED;
  stackTop = frame;
  return branchOf(
    knownFuture(four),
    knownFuture(four + 4),
    knownFuture(four + 8),
    knownFuture(four + 12),
  );
}

/** Of the node at a place in the stack, which has just been run. That of the empty node reads as 0. */
function knownFuture(at: usize): u32 {
  return load<u32>(addressOf(load<u32>(at)), FUTURE);
}

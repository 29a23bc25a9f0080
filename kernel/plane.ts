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
const BASE_LEVEL = 5;

/**
 * This is returned in place of a node when work or memory runs out. Results so far stay cached, so
 * calling again resumes.
 */
const STOPPED: u32 = -1;

let step = 0;
/** A cached future is valid for one rule and one number of generations, which its stamp encodes. */
let ruleStamp = 0;
let workLeft = 0;
/**
 * The stack holds the nodes being computed. It is kept after a stop, so that garbage collection
 * spares them.
 */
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
  return load<i32>(at, FUTURE_STAMP) == stamp
    ? load<u32>(at, FUTURE)
    : computeFuture(node, level, stamp);
}

function push(node: u32): void {
  store<u32>(stackTop, node);
  stackTop += 4;
}

/** The middle of four nodes of a level, with no time passed. */
function middleOf(nw: u32, ne: u32, sw: u32, se: u32, level: i32): u32 {
  if (level < BASE_LEVEL) return middleLeaf(nw, ne, sw, se, 0);
  return branchOf(quarterOf(nw, 3), quarterOf(ne, 2), quarterOf(sw, 1), quarterOf(se, 0));
}

function computeFuture(node: u32, level: i32, stamp: i32): u32 {
  if (--workLeft < 0 || !hasRoom()) return STOPPED;
  const nw = quarterOf(node, 0);
  const ne = quarterOf(node, 1);
  const sw = quarterOf(node, 2);
  const se = quarterOf(node, 3);
  const future =
    level == BASE_LEVEL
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
  const stackBase = stackTop;
  // All nine are looked up before any is run, so that their cache misses overlap.
  push(nw);
  push(branchOf(quarterOf(nw, 1), quarterOf(ne, 0), quarterOf(nw, 3), quarterOf(ne, 2)));
  push(ne);
  push(branchOf(quarterOf(nw, 2), quarterOf(nw, 3), quarterOf(sw, 0), quarterOf(sw, 1)));
  push(branchOf(quarterOf(nw, 3), quarterOf(ne, 2), quarterOf(sw, 1), quarterOf(se, 0)));
  push(branchOf(quarterOf(ne, 2), quarterOf(ne, 3), quarterOf(se, 0), quarterOf(se, 1)));
  push(sw);
  push(branchOf(quarterOf(sw, 1), quarterOf(se, 0), quarterOf(sw, 3), quarterOf(se, 2)));
  push(se);
  for (let at = stackBase; at < stackBase + 36; at += 4)
    if (futureOf(load<u32>(at), level) == STOPPED) return STOPPED;

  const isFull = step >= level - 1;
  for (let quarter = 0; quarter < 4; quarter++) {
    const corner = stackBase + (quarter & 1) * 4 + (quarter >> 1) * 12;
    const a = knownFuture(corner);
    const b = knownFuture(corner + 4);
    const c = knownFuture(corner + 12);
    const d = knownFuture(corner + 16);
    push(isFull ? branchOf(a, b, c, d) : middleOf(a, b, c, d, level - 1));
  }
  const four = stackBase + 36;
  if (!isFull) {
    stackTop = stackBase;
    return branchOf(load<u32>(four), load<u32>(four, 4), load<u32>(four, 8), load<u32>(four, 12));
  }
  for (let at = four; at < four + 16; at += 4)
    if (futureOf(load<u32>(at), level) == STOPPED) return STOPPED;
  stackTop = stackBase;
  return branchOf(
    knownFuture(four),
    knownFuture(four + 4),
    knownFuture(four + 8),
    knownFuture(four + 12),
  );
}

/**
 * The cached future of the node at a stack address, which has just been run. The empty node's is 0.
 */
function knownFuture(at: usize): u32 {
  return load<u32>(addressOf(load<u32>(at)), FUTURE);
}

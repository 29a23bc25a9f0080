// The unbounded plane's kernel: Gosper's HashLife. shared/plane/nodes.ts is its only user.
//
// A node of level n has a side of 2^n. Its future is its middle half, 2^step generations on, or
// 2^(n - 2) if that is less, since no more is certain.
//
// The nodes of a level that need computing are taken in batches, and not one by one, so that their
// lookups can be made together. lookups.ts says why that matters.
import { requestMiddleLeaf } from './leaves';
import { answerRequests, prefetch, requestBranch, requestLeaf } from './lookups';
import {
  addressOf,
  FUTURE,
  FUTURE_STAMP,
  hasRoom,
  mark,
  quarterOf,
  quartersOf,
  SCRATCH,
  STACK,
} from './nodes';
import { setRule } from './rule';

export { addressOf, mark, nodesUsed, populationOf, setMostNodes, sweep } from './nodes';

/** The level whose quarters are leaves. */
const BASE_LEVEL = 5;

/** A batch is 32 nodes. Each takes at most 72 bytes of the stack, and five requests at a time. */
const BATCH_BYTES: usize = 32 * 4;

/** This stands in for the stamp of a node that has just been listed, so that it is listed only once. */
const LISTED = -1;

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

function onlyAnswer(isLeaf: bool): u32 {
  answerRequests(SCRATCH, isLeaf);
  return load<u32>(SCRATCH);
}

export function join(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  if (!hasRoom()) return STOPPED;
  requestBranch(i32x4(nw, ne, sw, se));
  return onlyAnswer(false);
}

export function scratchAddress(): usize {
  return SCRATCH;
}

/** The leaf whose words are in the scratch space. */
export function takeLeaf(): u32 {
  if (!hasRoom()) return STOPPED;
  requestLeaf(v128.load(SCRATCH), v128.load(SCRATCH, 16));
  return onlyAnswer(true);
}

export function futureOf(node: u32, level: i32): u32 {
  push(node);
  return computeFutures(STACK, level) ? futureAt(STACK) : STOPPED;
}

function push(node: u32): void {
  store<u32>(stackTop, node);
  stackTop += 4;
}

/** The cached future of the node at a stack address. The empty node's is 0. */
function futureAt(at: usize): u32 {
  return load<u32>(addressOf(load<u32>(at)), FUTURE);
}

/** Caches the future of every node from a stack address to the top. Returns false if it stopped. */
function computeFutures(from: usize, level: i32): bool {
  const stamp = ruleStamp | min(step, level - 2);
  const list = stackTop;
  for (let at = from; at < list; at += 4) {
    const node = load<u32>(at);
    const found = load<i32>(addressOf(node), FUTURE_STAMP);
    // Few nodes pass all three tests, so one branch on them together is well predicted.
    if (!(i32(node != 0) & i32(found != stamp) & i32(found != LISTED))) continue;
    store<i32>(addressOf(node), LISTED, FUTURE_STAMP);
    push(node);
  }
  const end = stackTop;
  for (let at = list; at < end; at += 4) store<i32>(addressOf(load<u32>(at)), 0, FUTURE_STAMP);
  for (let at = list; at < end; at += BATCH_BYTES)
    if (!computeBatch(at, min(end, at + BATCH_BYTES), level, stamp)) return false;
  stackTop = list;
  return true;
}

function computeBatch(from: usize, to: usize, level: i32, stamp: i32): bool {
  if (workLeft < 0 || !hasRoom()) return false;
  const quarters = stackTop;
  for (let at = from; at < to; at += 4, stackTop += 16)
    v128.store(stackTop, quartersOf(load<u32>(at)));
  for (let at = quarters; at < stackTop; at += 4) prefetch(addressOf(load<u32>(at)));

  if (level == BASE_LEVEL) {
    for (let at = quarters; at < stackTop; at += 16)
      requestMiddleLeaf(v128.load(at), 1 << min(step, 3));
  } else if (!divide(quarters, level - 1)) {
    return false;
  }
  answerRequests(quarters, level == BASE_LEVEL);
  for (let at = from, future = quarters; at < to; at += 4, future += 4) {
    store<u32>(addressOf(load<u32>(at)), load<u32>(future), FUTURE);
    store<i32>(addressOf(load<u32>(at)), stamp, FUTURE_STAMP);
  }
  workLeft -= i32(to - from) / 4;
  stackTop = quarters;
  return true;
}

/**
 * Requests the future of each node whose quarters, of this level, are on top of the stack. Nine
 * overlapping squares of the quarters' size are each run, which gives a 3×3 of their middles. Four
 * squares of those are then run too, or for a shorter step only trimmed.
 */
function divide(quarters: usize, level: i32): bool {
  const fives = stackTop;
  for (let at = quarters; at < fives; at += 16) requestSquaresBetween(at);
  stackTop = answerRequests(fives, false);
  if (!computeFutures(quarters, level) || !hasRoom()) return false;

  const isFull = step >= level - 1;
  for (let at = quarters, five = fives; at < fives; at += 16, five += 20) {
    const north = futureAt(five);
    const west = futureAt(five + 4);
    const centre = futureAt(five + 8);
    const east = futureAt(five + 12);
    const south = futureAt(five + 16);
    inline.always(requestSquare(futureAt(at), north, west, centre, isFull, level));
    inline.always(requestSquare(north, futureAt(at + 4), centre, east, isFull, level));
    inline.always(requestSquare(west, centre, futureAt(at + 8), south, isFull, level));
    inline.always(requestSquare(centre, east, south, futureAt(at + 12), isFull, level));
  }
  const fours = stackTop;
  stackTop = answerRequests(fours, !isFull && level == BASE_LEVEL);
  if (isFull && (!computeFutures(fours, level) || !hasRoom())) return false;

  for (let at = fours; at < stackTop; at += 16) {
    const parts = isFull
      ? i32x4(futureAt(at), futureAt(at + 4), futureAt(at + 8), futureAt(at + 12))
      : v128.load(at);
    inline.always(requestBranch(parts));
  }
  return true;
}

/** Requests the five squares that straddle the four quarters at a stack address, in reading order. */
function requestSquaresBetween(at: usize): void {
  const nw = quartersOf(load<u32>(at));
  const ne = quartersOf(load<u32>(at, 4));
  const sw = quartersOf(load<u32>(at, 8));
  const se = quartersOf(load<u32>(at, 12));
  // A 32-bit shuffle joins an eastern half to a western one, and a 64-bit one a south to a north.
  const north = v128.shuffle<u32>(nw, ne, 1, 4, 3, 6);
  const south = v128.shuffle<u32>(sw, se, 1, 4, 3, 6);
  inline.always(requestBranch(north));
  inline.always(requestBranch(v128.shuffle<u64>(nw, sw, 1, 2)));
  inline.always(requestBranch(v128.shuffle<u64>(north, south, 1, 2)));
  inline.always(requestBranch(v128.shuffle<u64>(ne, se, 1, 2)));
  inline.always(requestBranch(south));
}

/** Requests the square of this level that four nodes make: whole, or only its middle. */
function requestSquare(nw: u32, ne: u32, sw: u32, se: u32, isWhole: bool, level: i32): void {
  if (isWhole) inline.always(requestBranch(i32x4(nw, ne, sw, se)));
  else if (level == BASE_LEVEL) requestMiddleLeaf(i32x4(nw, ne, sw, se), 0);
  else requestBranch(i32x4(quarterOf(nw, 3), quarterOf(ne, 2), quarterOf(sw, 1), quarterOf(se, 0)));
}

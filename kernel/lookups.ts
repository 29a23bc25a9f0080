// Looks up many nodes at once.
//
// A lookup misses the processor's cache twice, in the hash table and at the node, and HashLife spends
// most of its time waiting for that. Misses that do not depend on one another overlap. So requests
// are queued, and then answered together in passes that each make one kind of miss.
import {
  addressOf,
  guessNode,
  hashOfBranch,
  hashOfLeaf,
  holds,
  homeOf,
  nodeOf,
  SCRATCH,
} from './nodes';

/** A request is a node's 32 bytes of content, then their hash, and then a guess at the node. */
const HASH = 32;
const GUESS = 40;
const REQUEST_BYTES = 48;

/** The requests lie in the scratch space, up to here. They are all for leaves, or all for branches. */
let queueEnd = SCRATCH;

/** Brings an address into the cache. A load may trap, so the compilers cannot drop it. */
export function prefetch(at: usize): void {
  load<u32>(at);
}

export function requestBranch(quarters: v128): void {
  v128.store(queueEnd, quarters);
  store<u64>(queueEnd, inline.always(hashOfBranch(quarters)), HASH);
  queueEnd += REQUEST_BYTES;
}

export function requestLeaf(first: v128, second: v128): void {
  v128.store(queueEnd, first);
  v128.store(queueEnd, second, 16);
  store<u64>(queueEnd, hashOfLeaf(first, second), HASH);
  queueEnd += REQUEST_BYTES;
}

/**
 * Writes the node for each request, in order, from an address on, and returns where they end. The
 * caller must have checked `hasRoom`.
 */
export function answerRequests(to: usize, areLeaves: bool): usize {
  const end = queueEnd;
  queueEnd = SCRATCH;
  for (let at = SCRATCH; at < end; at += REQUEST_BYTES) prefetch(homeOf(load<u64>(at, HASH)));
  for (let at = SCRATCH; at < end; at += REQUEST_BYTES)
    store<u32>(at, inline.always(guessNode(load<u64>(at, HASH), areLeaves)), GUESS);
  for (let at = SCRATCH; at < end; at += REQUEST_BYTES) prefetch(addressOf(load<u32>(at, GUESS)));
  let out = to;
  for (let at = SCRATCH; at < end; at += REQUEST_BYTES, out += 4) {
    const guess = load<u32>(at, GUESS);
    const isRight = inline.always(holds(guess, at, areLeaves));
    store<u32>(out, isRight ? guess : nodeOf(at, load<u64>(at, HASH), areLeaves));
  }
  return out;
}

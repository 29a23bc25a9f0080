// The quadtree nodes of the unbounded plane. They are hash-consed: no two hold the same cells.
//
// A node is an index, and has 32 bytes. 0 is the empty square of every size. A leaf is 16×16: its
// word k has row k in the low half and row k + 8 in the high half, lowest bit first. A branch has
// its four quarters in reading order, and then its cached future (see plane.ts) and population.
// After the nodes come a byte of flags for each, and then a hash table. Both move when memory
// grows.

/** The first bytes of memory are scratch space and a stack, and node 0 comes after them. */
export const SCRATCH: usize = 1024;
export const STACK: usize = 16384;
const NODES: usize = 1 << 20;

export const FUTURE = 16;
export const FUTURE_STAMP = 20;
const POPULATION = 24;

const LEAF: u8 = 1;
const MARKED: u8 = 2;
const FREE: u8 = 4;

/** An entry of the table is a node, under a tag: five bits of its hash, and one for its kind. */
const NODE_BITS = 26;
const NODE_MASK: u32 = (1 << NODE_BITS) - 1;
const LEAF_TAG: u32 = 1 << NODE_BITS;

/**
 * Spare nodes beyond the capacity. It is more than are ever allocated between two calls of
 * `hasRoom`.
 */
const SLACK: u32 = 4096;

let maxNodes: u32 = 0;
let capacity: u32 = 0;
let used: u32 = 0;
let firstUnused: u32 = 1;
let firstFree: u32 = 0;
let flags: usize = 0;
let table: usize = 0;
let tableMask: u32 = 0;

export function addressOf(node: u32): usize {
  return NODES + (node << 5);
}

export function quartersOf(node: u32): v128 {
  return v128.load(addressOf(node));
}

export function quarterOf(node: u32, quarter: i32): u32 {
  return load<u32>(addressOf(node) + (quarter << 2));
}

export function nodesUsed(): u32 {
  return used;
}

export function setMostNodes(nodes: u32): void {
  maxNodes = nodes;
}

/* eslint-disable no-loss-of-precision -- AssemblyScript reads these as 64-bit integers. */
export function hashOfBranch(quarters: v128): u64 {
  const product =
    u64(i64x2.extract_lane(quarters, 0)) * 0x9e3779b97f4a7c15 +
    rotl<u64>(i64x2.extract_lane(quarters, 1), 29) * 0xd6e8feb86659fd93;
  return (product ^ (product >> 32)) * 0xbf58476d1ce4e5b9;
}
/* eslint-enable no-loss-of-precision */

export function hashOfLeaf(first: v128, second: v128): u64 {
  return hashOfBranch(i64x2(hashOfBranch(first), hashOfBranch(second)));
}

function tagOf(hash: u64, isLeaf: bool): u32 {
  return (u32(hash) & 0xf8000000) | (isLeaf ? LEAF_TAG : 0);
}

function slotOf(hash: u64): u32 {
  return u32(hash >> 32) & tableMask;
}

/** The address of the table's first slot for a hash. */
export function homeOf(hash: u64): usize {
  return table + (slotOf(hash) << 2);
}

/**
 * The first node with the right tag in the hash's first four slots, or else 0. It has no branch, so
 * that the processor can run ahead of it.
 */
export function guessNode(hash: u64, isLeaf: bool): u32 {
  const home = homeOf(hash);
  const tags = i32x4.shr_u(v128.load(home), NODE_BITS);
  const matches = i32x4.bitmask(i32x4.eq(tags, i32x4.splat(tagOf(hash, isLeaf) >> NODE_BITS)));
  return select<u32>(load<u32>(home + ((ctz(matches) & 3) << 2)) & NODE_MASK, 0, matches != 0);
}

/** Whether a node has the content at an address, which is a leaf's cells or a branch's quarters. */
export function holds(node: u32, content: usize, isLeaf: bool): bool {
  const at = addressOf(node);
  let difference = v128.xor(v128.load(at), v128.load(content));
  if (isLeaf) difference = v128.or(difference, v128.xor(v128.load(at, 16), v128.load(content, 16)));
  return !v128.any_true(difference);
}

/** Finds or creates the node with this content. The caller must have checked `hasRoom`. */
export function nodeOf(content: usize, hash: u64, isLeaf: bool): u32 {
  if (holds(0, content, isLeaf)) return 0;
  const tag = tagOf(hash, isLeaf);
  let slot = slotOf(hash);
  for (; load<u32>(table + (slot << 2)) != 0; slot = (slot + 1) & tableMask) {
    const found = load<u32>(table + (slot << 2)) ^ tag;
    if (found <= NODE_MASK && holds(found, content, isLeaf)) return found;
  }
  let node = firstFree;
  if (node != 0) firstFree = load<u32>(addressOf(node));
  else node = firstUnused++;
  used++;
  store<u8>(flags + node, isLeaf ? LEAF : 0);
  store<u32>(table + (slot << 2), tag | node);
  v128.store(addressOf(node), v128.load(content));
  v128.store(addressOf(node), isLeaf ? v128.load(content, 16) : i64x2(0, 0), 16);
  return node;
}

function rebuildTable(): void {
  memory.fill(table, 0, (tableMask + 1) << 2);
  for (let node: u32 = 1; node < firstUnused; node++) {
    const kind = load<u8>(flags + node);
    if (kind & FREE) continue;
    const at = addressOf(node);
    const isLeaf = (kind & LEAF) != 0;
    const hash = isLeaf
      ? hashOfLeaf(v128.load(at), v128.load(at, 16))
      : hashOfBranch(v128.load(at));
    let slot = slotOf(hash);
    while (load<u32>(table + (slot << 2)) != 0) slot = (slot + 1) & tableMask;
    store<u32>(table + (slot << 2), tagOf(hash, isLeaf) | node);
  }
}

function grow(): bool {
  const wanted = min(maxNodes, max<u32>(capacity * 2, 16384 - SLACK));
  if (wanted <= capacity) return false;
  // The table is a power of two, and at most 60% full.
  const slots: u32 = 1 << (32 - clz(((wanted + SLACK) / 3) * 5 - 1));
  const newFlags = addressOf(wanted + SLACK);
  const newTable = (newFlags + wanted + SLACK + 63) & ~63;
  // `guessNode` may read three slots past the table's end.
  const pages = i32((u64(newTable) + (u64(slots + 3) << 2) + 0xffff) >> 16) - memory.size();
  if (pages > 0 && memory.grow(pages) < 0) return false;
  memory.copy(newFlags, flags, firstUnused);
  flags = newFlags;
  table = newTable;
  tableMask = slots - 1;
  capacity = wanted;
  rebuildTable();
  return true;
}

/**
 * Whether more nodes fit, after growing if need be. It is false at the limit, or if memory cannot
 * grow.
 */
export function hasRoom(): bool {
  return used < capacity || grow();
}

/** Counts a node's live cells, exactly up to 2^53. */
export function populationOf(node: u32): f64 {
  if (node == 0) return 0;
  const at = addressOf(node);
  if (load<u8>(flags + node) & LEAF)
    return f64(
      popcnt(load<u64>(at)) +
        popcnt(load<u64>(at, 8)) +
        popcnt(load<u64>(at, 16)) +
        popcnt(load<u64>(at, 24)),
    );
  let count = load<f64>(at, POPULATION);
  if (count > 0) return count;
  for (let quarter = 0; quarter < 4; quarter++) count += populationOf(quarterOf(node, quarter));
  store<f64>(at, count, POPULATION);
  return count;
}

/**
 * Marks a node and its descendants to survive the next sweep, and with `withFutures` their cached
 * futures.
 */
export function mark(node: u32, withFutures: bool): void {
  if (node == 0) return;
  const kind = load<u8>(flags + node);
  if (kind & MARKED) return;
  store<u8>(flags + node, kind | MARKED);
  if (kind & LEAF) return;
  for (let quarter = 0; quarter < 4; quarter++) mark(quarterOf(node, quarter), withFutures);
  if (withFutures) mark(load<u32>(addressOf(node), FUTURE), true);
}

/** Frees every unmarked node, and clears each cached future that points to one. */
export function sweep(): void {
  for (let node: u32 = 1; node < firstUnused; node++) {
    if (load<u8>(flags + node) != MARKED) continue;
    const future = load<u32>(addressOf(node), FUTURE);
    if (future != 0 && !(load<u8>(flags + future) & MARKED)) store<u64>(addressOf(node), 0, FUTURE);
  }
  firstFree = used = 0;
  for (let node = firstUnused - 1; node > 0; node--) {
    const kind = load<u8>(flags + node);
    if (kind & MARKED) {
      store<u8>(flags + node, kind & LEAF);
      used++;
    } else {
      store<u8>(flags + node, FREE);
      store<u32>(addressOf(node), firstFree);
      firstFree = node;
    }
  }
  rebuildTable();
}

// The memory in which every plane of a thread lives. kernel/nodes.ts says how it is laid out.
import { instantiate } from '../life/kernel.ts';
import type { LifeRule } from '../life/rule.ts';
import { KERNEL_CODE } from './kernel-code.ts';
import { PlaneRefusal } from './refusal.ts';

interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  addressOf(node: number): number;
  scratchAddress(): number;
  setMostNodes(count: number): void;
  nodesUsed(): number;
  join(nw: number, ne: number, sw: number, se: number): number;
  takeLeaf(): number;
  populationOf(node: number): number;
  startRun(birth: number, survival: number, step: number, work: number): void;
  futureOf(node: number, level: number): number;
  unspentWork(): number;
  mark(node: number, withFutures: boolean): void;
  markUnfinished(withFutures: boolean): void;
  dropUnfinished(): void;
  sweep(): void;
}

/** The index of a quadtree node in the kernel's memory. 0 is the empty node of every level. */
export type Node = number;
export type Quarters = readonly [nw: Node, ne: Node, sw: Node, se: Node];

/** A node of level n has a side of 2^n. A leaf's rows are 16 bits each, lowest first. */
export const LEAF_LEVEL = 4;
export const LEAF_SIDE = 16;

/** The kernel's stack is sized for this many levels of recursion. */
export const HIGHEST_LEVEL = 256;

export const DEFAULT_MEGABYTES = 1024;
export const MOST_MEGABYTES = 2048;

/** 32 bytes for the node, 1 for its flags, and at most 13 for its share of the hash table. */
const NODE_BYTES = 46;

/** The kernel returns this instead of a node when it runs out of memory or of its work budget. */
const STOPPED = -1;

let instance: Exports | null = null;
let megabytes = DEFAULT_MEGABYTES;
let words = new Int32Array(0);
let halves = new Uint16Array(0);
let firstAddress = 0;
let keptRoots: () => Iterable<Node> = () => [];

function maxNodes(): number {
  return Math.floor((megabytes * 2 ** 20) / NODE_BYTES);
}

function kernel(): Exports {
  if (instance) return instance;
  instance = instantiate<Exports>(KERNEL_CODE);
  instance.setMostNodes(maxNodes());
  instance.join(0, 0, 0, 0);
  firstAddress = instance.addressOf(0);
  return instance;
}

/** Growing WebAssembly memory detaches its typed arrays, which then have length 0. */
function refreshViews(): void {
  if (words.length > 0) return;
  const { buffer } = kernel().memory;
  [words, halves] = [new Int32Array(buffer), new Uint16Array(buffer)];
}

/**
 * Resets the memory, with a cap in MB, and so invalidates every existing plane. From then on a
 * garbage collection keeps only the plane being run and the roots that `kept` returns.
 */
export function resetPlanes(cap: number, kept: () => Iterable<Node> = () => []): void {
  [instance, megabytes, keptRoots, words] = [null, cap, kept, new Int32Array(0)];
}

export function outOfMemory(): PlaneRefusal {
  return new PlaneRefusal('busy', { key: 'plane-out-of-memory', megabytes });
}

function checked(node: number): Node {
  if (node === STOPPED) throw outOfMemory();
  return node;
}

export function join([nw, ne, sw, se]: readonly Node[]): Node {
  return checked(kernel().join(nw, ne, sw, se));
}

export function quartersOf(node: Node): Quarters {
  refreshViews();
  const at = (firstAddress >>> 2) + node * 8;
  return [words[at], words[at + 1], words[at + 2], words[at + 3]];
}

/** Rows k and k + 8 share a word. */
function indexOfRow(y: number): number {
  return ((y & 7) << 1) | (y >> 3);
}

export function rowOf(leaf: Node, y: number): number {
  refreshViews();
  return halves[(firstAddress >>> 1) + leaf * LEAF_SIDE + indexOfRow(y)];
}

/** `rowAt` must not create nodes, since the rows are written to the kernel's one scratch buffer. */
export function leafOf(rowAt: (y: number) => number): Node {
  refreshViews();
  const scratch = kernel().scratchAddress() >>> 1;
  for (let y = 0; y < LEAF_SIDE; y++) halves[scratch + indexOfRow(y)] = rowAt(y);
  return checked(kernel().takeLeaf());
}

/** Exact up to 2^53. */
export function approximatePopulation(node: Node): number {
  return kernel().populationOf(node);
}

/**
 * Frees every node that neither `roots` nor the kept roots reach. Returns whether it freed enough
 * to continue.
 */
export function collectGarbage(roots: readonly Node[], withUnfinished = false): boolean {
  const exports = kernel();
  const before = exports.nodesUsed();
  if (!withUnfinished) exports.dropUnfinished();
  // Cached futures save much work, so they are dropped only if keeping them frees too little.
  for (const [withFutures, share] of [
    [true, 0.6],
    [false, 0.85],
  ] as const) {
    exports.markUnfinished(withFutures);
    for (const root of [...roots, ...keptRoots()]) exports.mark(root, withFutures);
    exports.sweep();
    if (exports.nodesUsed() < before * share) return true;
  }
  return false;
}

/** Call this before an edit, since no collection can happen during one. */
export function collectIfNearlyFull(roots: readonly Node[] = []): void {
  if (kernel().nodesUsed() > maxNodes() * 0.9) collectGarbage(roots);
}

/**
 * The middle half of a node after 2^step generations, or the reason that it is not ready. `work` is
 * the most nodes to compute. Calling it again resumes where it stopped.
 */
export function futureOf(
  node: Node,
  level: number,
  { birth, survival }: LifeRule,
  step: number,
  work: number,
): { readonly future: Node | 'out-of-work' | 'out-of-memory'; readonly spent: number } {
  const exports = kernel();
  exports.startRun(birth, survival, step, work);
  const future = exports.futureOf(node, level);
  const left = exports.unspentWork();
  return {
    future: future !== STOPPED ? future : left < 0 ? 'out-of-work' : 'out-of-memory',
    spent: work - left,
  };
}

// Loads the WebAssembly kernel, whose source is in kernel/. Its memory reserves gigabytes of
// address space, so each thread has one instance, which holds one user's board at a time.
import { messageOf, Refusal } from '../text/refusal.ts';
import { KERNEL_CODE } from './kernel-code.ts';

/** Addresses are in bytes, and a side is 0 for blue and 1 for orange. */
interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  startEngine(
    width: number,
    height: number,
    wraps: boolean,
    sides: number,
    birth: number,
    survival: number,
  ): number;
  importPlane(side: number): void;
  exportPlane(side: number, previous: boolean): void;
  step(seed: number, generation: number): number;
  takeCensus(): number;
  startPlayouts(width: number, height: number, wraps: boolean, mostCells: number): number;
  importStartPlane(side: number, ofTerritory: boolean): void;
  playOut(
    blueCells: number,
    orangeCells: number,
    seed: number,
    generation: number,
    steps: number,
  ): void;
  startRle(width: number, height: number, pieceBytes: number): number;
  readRle(from: number, bytes: number): boolean;
}

/** Of the global, only what is used here: Node's types do not declare it. */
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

/** An object that keeps a board in the kernel's memory. */
export interface KernelUser {
  /**
   * Is called before another user overwrites the memory, so that this one can copy its board out.
   */
  leaveKernel(): void;
}

let instance: Exports | undefined;
let isSupported: boolean | undefined;
let user: KernelUser | null = null;
let view = new Int32Array(0);

/** `T` is the caller's word for what its source exports. It throws a Refusal that names the cause. */
export function instantiate<T>(base64: string): T {
  try {
    const code = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return new WebAssembly.Instance(new WebAssembly.Module(code)).exports as T;
  } catch (error) {
    throw new Refusal(
      'unavailable',
      /out of memory/i.test(messageOf(error))
        ? 'The engine cannot reserve the 10 GB of address space that WebAssembly asks for, though it uses little of it. Lift the limit on virtual memory (ulimit -v), or set NODE_OPTIONS=--disable-wasm-trap-handler.'
        : 'This needs WebAssembly, which is turned off here, or too old.',
    );
  }
}

/** False in a browser that has WebAssembly turned off, or is too old for its SIMD. */
export function canRunEngine(): boolean {
  try {
    return (isSupported ??= Boolean(kernel()));
  } catch {
    return (isSupported = false);
  }
}

export function kernel(): Exports {
  return (instance ??= instantiate<Exports>(KERNEL_CODE));
}

/**
 * Makes `next` the kernel's user. Returns true if it was not already, and so must load its board.
 */
export function acquireKernel(next: KernelUser): boolean {
  if (user === next) return false;
  kernel();
  user?.leaveKernel();
  user = next;
  return true;
}

export function releaseKernel(leaving: KernelUser): void {
  if (user === leaving) user = null;
}

/**
 * The kernel's memory as words. Loading a board may grow the memory, which detaches older arrays.
 */
export function kernelWords(): Int32Array {
  if (view.length === 0) view = new Int32Array(kernel().memory.buffer);
  return view;
}

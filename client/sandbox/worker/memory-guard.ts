// A browser gives a worker no limit of its own. One that runs out of memory takes its process with
// it, and in some browsers that is the page's. So the usual hog, an array, map or set that only
// grows, is weighed each time that its size doubles, and large arrays as they are filled.
// This is an estimate, and not a guarantee.
import { MOST_BYTES } from './interpreter.ts';

const WORD_BYTES = 8;
const FIRST_WEIGHING = 16;

/** An array this long is far larger than any board, so all that a game fills count as kept. */
const LARGE_ARRAY = 100_000;

/** An object that has been weighed before is shared, and costs only a pointer to keep again. */
const weighed = new WeakSet<object>();

/** A list is judged by its first item, so that the work is bounded. */
function bytesOf(value: unknown, depth = 3): number {
  if (typeof value === 'string') return WORD_BYTES + value.length;
  if (typeof value !== 'object' || !value || depth === 0 || weighed.has(value)) return WORD_BYTES;
  weighed.add(value);
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return value.byteLength;
  if (Array.isArray(value)) return 2 * WORD_BYTES + value.length * bytesOf(value[0], depth - 1);
  const fields = Object.values(value).slice(0, 20);
  return fields.reduce((sum: number, field) => sum + bytesOf(field, depth - 1), 2 * WORD_BYTES);
}

/* eslint-disable @typescript-eslint/unbound-method -- Each method is called on its own kind of object. */
/** Returns a function to call as each game starts. */
export function guardMemory(onTooMuch: () => void): () => void {
  let filledBytes = 0;
  const weigh = (size: number, latest: unknown): void => {
    const isPowerOfTwo = (size & (size - 1)) === 0;
    if (size >= FIRST_WEIGHING && isPowerOfTwo && size * bytesOf(latest) > MOST_BYTES) onTooMuch();
  };
  const [{ push, fill }, { set }, { add }] = [Array.prototype, Map.prototype, Set.prototype];
  Array.prototype.push = function (this: unknown[], ...items: unknown[]) {
    weigh(this.length, items[0]);
    return push.apply(this, items);
  };
  Array.prototype.fill = function (this: unknown[], ...range: Parameters<typeof fill>) {
    if (this.length >= LARGE_ARRAY && (filledBytes += this.length * WORD_BYTES) > 2 * MOST_BYTES)
      onTooMuch();
    fill.apply(this, range);
    return this;
  };
  Map.prototype.set = function (this: Map<unknown, unknown>, key: unknown, value: unknown) {
    weigh(this.size, value);
    return set.call(this, key, value);
  };
  Set.prototype.add = function (this: Set<unknown>, value: unknown) {
    weigh(this.size, value);
    return add.call(this, value);
  };
  return () => (filledBytes = 0);
}

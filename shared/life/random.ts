/** Gives numbers from 0 up to, not including, 1. */
export type Random = () => number;

/** Scrambles 32 bits, so that each input bit flips about half of the output's (MurmurHash3's finaliser). */
export function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

const GOLDEN = 0x9e3779b9 | 0;

export function seededRandom(seed: number): Random {
  let state = mix(seed);
  return () => {
    state = (state + GOLDEN) | 0;
    return (mix(state) >>> 0) / 2 ** 32;
  };
}

/**
 * Whether blue gets a square that both sides claim, in the generation being born. Stored matches
 * are replayed with this, so it can never change.
 */
export function coinFavoursBlue(seed: number, generation: number, x: number, y: number): boolean {
  return mix(mix(mix(mix(seed ^ GOLDEN) ^ generation) ^ x) ^ y) < 0;
}

export function randomBelow(random: Random, limit: number): number {
  return Math.floor(random() * limit);
}

export function randomSeed(random: Random): number {
  return randomBelow(random, 2 ** 32);
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[randomBelow(random, items.length)];
}

export interface Checkpoint<T> {
  readonly generation: bigint;
  readonly value: T;
}

/**
 * Saved generations from which others can be recomputed. They are dense near the one that was
 * added last, and sparse far from it.
 */
export class Checkpoints<T> {
  private readonly kept: Checkpoint<T>[];

  constructor(
    start: T,
    private readonly capacity: number,
  ) {
    this.kept = [{ generation: 0n, value: start }];
  }

  get all(): readonly Checkpoint<T>[] {
    return this.kept;
  }

  atOrBefore(generation: bigint): Checkpoint<T> {
    return this.kept.findLast((checkpoint) => checkpoint.generation <= generation) ?? this.kept[0];
  }

  add(checkpoint: Checkpoint<T>): void {
    const { kept } = this;
    const before = this.atOrBefore(checkpoint.generation);
    if (before.generation === checkpoint.generation) return;
    kept.splice(kept.indexOf(before) + 1, 0, checkpoint);
    if (kept.length <= this.capacity) return;

    // Evict the checkpoint whose removal leaves the smallest gap, relative to its distance from the
    // new one.
    const losses = kept.slice(1, -1).map(({ generation }, index) => {
      const gap = kept[index + 2].generation - kept[index].generation;
      return Number(gap) / (Math.abs(Number(generation - checkpoint.generation)) + 1);
    });
    kept.splice(losses.indexOf(Math.min(...losses)) + 1, 1);
  }
}

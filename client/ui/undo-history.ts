import { signal } from '@preact/signals';

const MAX_STEPS = 200;

/** Undo and redo stacks of immutable values. */
export class UndoHistory<T> {
  private readonly past = signal<readonly T[]>([]);
  private readonly future = signal<readonly T[]>([]);

  get canUndo(): boolean {
    return this.past.value.length > 0;
  }

  get canRedo(): boolean {
    return this.future.value.length > 0;
  }

  get values(): readonly T[] {
    return [...this.past.value, ...this.future.value];
  }

  forgetOlderHalf(): void {
    this.past.value = this.past.value.slice(Math.ceil(this.past.value.length / 2));
  }

  /** Call this with the value from before a change. */
  push(before: T): void {
    this.past.value = [...this.past.value, before].slice(-MAX_STEPS);
    this.future.value = [];
  }

  undo(current: T): T {
    return this.move(this.past, this.future, current);
  }

  redo(current: T): T {
    return this.move(this.future, this.past, current);
  }

  private move(from: typeof this.past, to: typeof this.past, current: T): T {
    const value = from.value.at(-1);
    if (value === undefined) return current;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, current];
    return value;
  }
}

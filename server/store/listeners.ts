import { nameOf } from './kind.ts';
import type { Store } from './store.ts';

/** Tells of changes to single records, at a cost that does not grow with how many are listened to. */
export class RecordListeners {
  private readonly listeners = new Map<string, Set<() => void>>();

  constructor(store: Store) {
    store.subscribe((change) => {
      const sets = change
        ? [this.listeners.get(nameOf({ name: change.kind }, change.id))]
        : [...this.listeners.values()];
      for (const set of sets) if (set) for (const listener of [...set]) listener();
    });
  }

  add(name: string, listener: () => void): () => void {
    const set = this.listeners.get(name) ?? new Set();
    // A wrapper of its own, as the same listener may be added twice.
    const entry = (): void => listener();
    this.listeners.set(name, set.add(entry));
    return () => set.delete(entry) && set.size === 0 && this.listeners.delete(name);
  }
}

import { recordName } from './kind.ts';
import type { Store } from './store.ts';
import type { Versioned } from './transaction.ts';

interface Entry {
  readonly listeners: Set<() => void>;
  cached: Versioned<object> | null;
  /** The last change that the store announced. Each is a new object, so identity tells them apart. */
  lastChange: { readonly version: string | null };
}

/** The records that this process follows. Each stays in memory until the store announces a change. */
export class RecordCache {
  private readonly entries = new Map<string, Entry>();

  constructor(store: Store) {
    store.subscribe((change) => {
      if (change) this.invalidate(recordName(change.kind, change.id), change.version);
      else for (const name of [...this.entries.keys()]) this.invalidate(name, null);
    });
  }

  follow(name: string, onChange: () => void): () => void {
    const entry = this.entries.get(name) ?? {
      listeners: new Set(),
      cached: null,
      lastChange: { version: null },
    };
    // The wrapper lets the same function be added twice, and removed once.
    const listener = (): void => onChange();
    this.entries.set(name, entry);
    entry.listeners.add(listener);
    return () => {
      if (entry.listeners.delete(listener) && entry.listeners.size === 0) this.entries.delete(name);
    };
  }

  get(name: string): Versioned<object> | null {
    return this.entries.get(name)?.cached ?? null;
  }

  /**
   * Call this before a read or a write, and the function that it returns with the outcome. The
   * outcome is cached unless a later change was announced in between.
   */
  prepareToFill(name: string): (outcome: Versioned<object> | null) => void {
    const entry = this.entries.get(name);
    const changeBefore = entry?.lastChange;
    return (outcome) => {
      if (!entry) return;
      const isCurrent =
        entry.lastChange === changeBefore ||
        (outcome?.version && entry.lastChange.version === outcome.version);
      entry.cached = isCurrent ? outcome : null;
    };
  }

  /** A null version means that the record may have changed to anything. */
  private invalidate(name: string, version: string | null): void {
    const entry = this.entries.get(name);
    if (!entry) return;
    entry.lastChange = { version };
    if (version === null || entry.cached?.version !== version) entry.cached = null;
    for (const listener of [...entry.listeners]) listener();
  }
}

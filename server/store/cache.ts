import { recordName } from './kind.ts';
import type { Key, Store } from './store.ts';
import type { Versioned } from './transaction.ts';

interface Entry {
  readonly listeners: Set<() => void>;
  readonly unsubscribe: () => void;
  cached: Versioned<object> | null;
  /** How many changes the store has announced, and the version of the last. */
  changes: number;
  lastVersion: string | null;
}

/** The records that this process follows. Each stays in memory until the store announces a change. */
export class RecordCache {
  private readonly entries = new Map<string, Entry>();

  constructor(private readonly store: Store) {}

  follow(key: Key, onChange: () => void): () => void {
    const name = recordName(key.kind, key.id);
    const entry: Entry = this.entries.get(name) ?? {
      listeners: new Set(),
      unsubscribe: this.store.subscribe(key, (version) => invalidate(entry, version)),
      cached: null,
      changes: 0,
      lastVersion: null,
    };
    // The wrapper lets the same function be added twice, and removed once.
    const listener = (): void => onChange();
    this.entries.set(name, entry);
    entry.listeners.add(listener);
    return () => {
      if (!entry.listeners.delete(listener) || entry.listeners.size > 0) return;
      this.entries.delete(name);
      entry.unsubscribe();
    };
  }

  get(name: string): Versioned<object> | null {
    return this.entries.get(name)?.cached ?? null;
  }

  /**
   * Call this before a read or a write, and the function that it returns with the outcome. The
   * outcome is cached unless another change was announced in between. Notices may come out of
   * order, so it is not enough that the last one was the outcome's own.
   */
  prepareToFill(name: string): (outcome: Versioned<object> | null) => void {
    const entry = this.entries.get(name);
    const changesBefore = entry?.changes ?? 0;
    return (outcome) => {
      if (!entry) return;
      const ownNotices = Number(
        Boolean(outcome?.version) && entry.lastVersion === outcome?.version,
      );
      entry.cached = entry.changes - changesBefore <= ownNotices ? outcome : null;
    };
  }
}

/** A null version means that the record may have changed to anything. */
function invalidate(entry: Entry, version: string | null): void {
  entry.changes++;
  entry.lastVersion = version;
  if (version === null || entry.cached?.version !== version) entry.cached = null;
  for (const listener of [...entry.listeners]) listener();
}

import { contentOf, type Kind, parseRecord, recordName } from './kind.ts';
import type { Read, Write } from './store.ts';

/** A record with the version at which it was read. Both are null if it does not exist. */
export interface Versioned<T> {
  readonly record: T | null;
  readonly version: string | null;
}

type Load = <T extends object>(kind: Kind<T>, id: string) => Versioned<T> | Promise<Versioned<T>>;
type TypedWrite = Write & { readonly record: object | null };

/**
 * Reads and writes under optimistic locking: the writes take effect together, and only if nothing
 * that was read has changed.
 */
export class Transaction {
  private readonly read = new Map<string, Read>();
  private readonly written = new Map<string, TypedWrite>();

  constructor(private readonly load: Load) {}

  get writes(): TypedWrite[] {
    return [...this.written.values()];
  }

  /** What was read and not written. */
  get reads(): Read[] {
    const reads = [];
    for (const [name, read] of this.read) if (!this.written.has(name)) reads.push(read);
    return reads;
  }

  async get<T extends object>(kind: Kind<T>, id: string): Promise<T | null> {
    const name = recordName(kind.name, id);
    const own = this.written.get(name);
    if (own) return own.content && parseRecord(kind, own.content.text);
    const { record, version } = await this.load(kind, id);
    // The first read's version is the one to check, since a decision may already rest on it.
    if (!this.read.has(name))
      this.read.set(name, { kind: kind.name, id, expectedVersion: version });
    return record;
  }

  /** Null removes the record. If it has not been read in this transaction, it must not exist yet. */
  set<T extends object>(kind: Kind<T>, id: string, record: T | null): void {
    const name = recordName(kind.name, id);
    this.written.set(name, {
      kind: kind.name,
      id,
      expectedVersion: this.read.get(name)?.expectedVersion ?? null,
      record,
      content: record && contentOf(kind, id, record),
    });
  }

  /** Sets a record whether or not it exists. */
  async readAndSet<T extends object>(kind: Kind<T>, id: string, record: T | null): Promise<void> {
    await this.get(kind, id);
    this.set(kind, id, record);
  }
}

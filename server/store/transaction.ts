import { contentOf, type Kind, nameOf, parseRecord } from './kind.ts';
import type { Read, Write } from './store.ts';

export interface Loaded<T> {
  readonly record: T | null;
  readonly version: string | null;
}

type Load = <T extends object>(kind: Kind<T>, id: string) => Promise<Loaded<T>>;

/** Reads and writes that take effect together, and only if nothing that was read has changed. */
export class Transaction {
  private readonly read = new Map<string, Read>();
  private readonly written = new Map<string, Write & { readonly record: object | null }>();

  constructor(private readonly load: Load) {}

  get writes(): (Write & { readonly record: object | null })[] {
    return [...this.written.values()];
  }

  /** What was read and not written. */
  get reads(): Read[] {
    const reads = [];
    for (const [name, read] of this.read) if (!this.written.has(name)) reads.push(read);
    return reads;
  }

  async get<T extends object>(kind: Kind<T>, id: string): Promise<T | null> {
    const name = nameOf(kind, id);
    const own = this.written.get(name);
    if (own) return own.content && parseRecord(kind, own.content.text);
    const { record, version } = await this.load(kind, id);
    // The earliest read counts, since a decision may rest on it.
    if (!this.read.has(name)) this.read.set(name, { kind: kind.name, id, over: version });
    return record;
  }

  /** Sets a record over whatever is there. */
  async put<T extends object>(kind: Kind<T>, id: string, record: T | null): Promise<void> {
    await this.get(kind, id);
    this.set(kind, id, record);
  }

  /** Null removes it. A record that has not been read must not exist yet. */
  set<T extends object>(kind: Kind<T>, id: string, record: T | null): void {
    const name = nameOf(kind, id);
    const over = this.read.get(name)?.over ?? null;
    this.written.set(name, {
      kind: kind.name,
      id,
      over,
      record,
      content: record && contentOf(kind, id, record),
    });
  }
}

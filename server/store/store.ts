// What a store must offer. tests/integration/store-contract.test.ts holds each store to this.

export interface Key {
  readonly kind: string;
  readonly id: string;
}

export interface Content {
  readonly text: string;
  /** The record's entry in each index that it is in. An index is a set of ASCII strings, in order. */
  readonly entries: Readonly<Record<string, string>>;
}

export interface Stored {
  readonly text: string;
  /** New with each commit. It never leaves the server, since it would give away edits to a draft. */
  readonly version: string;
}

export interface Read extends Key {
  /** The version that was read; null for a record that must not exist. */
  readonly expectedVersion: string | null;
}

export interface Write extends Read {
  /** Null removes the record. */
  readonly content: Content | null;
}

export interface Commit {
  readonly writes: readonly Write[];
  readonly reads: readonly Read[];
}

export type WholeRecord = Key & Stored & Content;

/** A part of an index. Both bounds are exclusive. */
export interface Range {
  readonly above?: string;
  readonly below?: string;
  readonly descending?: boolean;
  readonly limit: number;
}

/** Hears a record's new version. Null means that changes may have been missed. */
export type Subscriber = (version: string | null) => void;

/** Versioned records of any kind. Every method rejects while the store is unavailable. */
export interface Store {
  /** What to call it in a message. */
  readonly name: string;
  /** Whether other servers may write to it, so that news of a change can come late. */
  readonly shared: boolean;
  load(key: Key): Promise<Stored | null>;
  /** Makes all of the writes and gives their version. If any expected version is wrong, it makes none and gives null. */
  commit(writes: readonly Write[], reads?: readonly Read[]): Promise<string | null>;
  page(index: string, range: Range): Promise<string[]>;
  count(index: string): Promise<number>;
  /** Every record, or those of one kind, some at a time. One that is made or removed meanwhile may be left out. */
  scan(kind?: string): AsyncIterable<WholeRecord[]>;
  /** Every record as it was at one moment, whoever writes meanwhile. */
  snapshot(): AsyncIterable<WholeRecord[]>;
  /** Hears when any server commits this record, until the function returned is called. */
  subscribe(key: Key, subscriber: Subscriber): () => void;
  /** Asks that nothing removed or overwritten so far stays in the store's files past a clean close. */
  requestErasure(): Promise<void>;
  close(): Promise<void>;
}

/** A failure that will not pass until the owner has restored the data. */
export class StoreDamage extends Error {}

/** What format 1 held, as writes of today's records. It knew only rooms and the servers' outages. */
export interface Format1Upgrade {
  room(id: string, text: string): Write[];
  outages(outages: { beatAt: number; downtime: number; resumedAt: number }): Write[];
}

import { setImmediate } from 'node:timers/promises';
import { newVersion } from '../../server/store/layout.ts';
import { Subscriptions } from '../../server/store/subscriptions.ts';

const nameOf = ({ kind, id }) => `${kind} ${id}`;

/**
 * A store for tests that are not about storage. It passes the same contract suite as the real ones,
 * and keeps its records when it is closed, so that a server can be started on it again.
 */
export class MemoryStore {
  name = 'memory';
  shared = false;
  #records = new Map();
  #indexes = new Map();
  #subscriptions = new Subscriptions();

  async load(key) {
    const record = this.#records.get(nameOf(key));
    return record ? { text: record.text, version: record.version } : null;
  }

  async commit(writes, reads = []) {
    // A real commit takes time, in which other requests go on.
    await setImmediate();
    const isCurrent = (read) =>
      (this.#records.get(nameOf(read))?.version ?? null) === read.expectedVersion;
    if (![...writes, ...reads].every(isCurrent)) return null;
    const version = newVersion();
    for (const { kind, id, content } of writes) {
      const name = nameOf({ kind, id });
      for (const [index, entry] of Object.entries(this.#records.get(name)?.entries ?? {}))
        this.#index(index).delete(entry);
      for (const [index, entry] of Object.entries(content?.entries ?? {}))
        this.#index(index).add(entry);
      if (content) this.#records.set(name, { kind, id, version, ...content });
      else this.#records.delete(name);
    }
    for (const write of writes) this.#subscriptions.notify(nameOf(write), version);
    return version;
  }

  async page(index, { above, below, descending, limit }) {
    const entries = [...this.#index(index)]
      .filter((entry) => entry > (above ?? '') && (below === undefined || entry < below))
      .sort();
    return (descending ? entries.reverse() : entries).slice(0, limit);
  }

  async count(index) {
    return this.#index(index).size;
  }

  async *scan(kind?) {
    yield [...this.#records.values()].filter((record) => !kind || record.kind === kind);
  }

  snapshot() {
    return this.scan();
  }

  subscribe(key, subscriber) {
    return this.#subscriptions.add(nameOf(key), subscriber);
  }

  async requestErasure() {}

  async close() {
    this.#subscriptions = new Subscriptions();
  }

  #index(name) {
    if (!this.#indexes.has(name)) this.#indexes.set(name, new Set());
    return this.#indexes.get(name);
  }
}

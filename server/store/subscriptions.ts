import { Batcher } from './batcher.ts';
import type { Subscriber } from './store.ts';

/** Tells a shared store which records to announce from now on, and which no longer. */
type Register = (added: string[], removed: string[]) => Promise<void>;

/** Who in this process wants to hear of which record. A store chooses the records' names. */
export class Subscriptions {
  private readonly byName = new Map<string, Set<Subscriber>>();
  private readonly registrations: Batcher<string, void> | undefined;

  /** If `register` fails, the store must reconnect and then call `registerAll`. */
  constructor(register?: Register) {
    this.registrations =
      register &&
      new Batcher(async (changed) => {
        const names = [...new Set(changed)];
        const added = names.filter((name) => this.byName.has(name));
        const removed = names.filter((name) => !this.byName.has(name));
        await register(added, removed);
        // Whatever was committed until now went unheard.
        for (const name of added) this.notify(name, null);
        return changed.map(() => undefined);
      });
  }

  add(name: string, subscriber: Subscriber): () => void {
    const subscribers = this.byName.get(name) ?? new Set();
    this.byName.set(name, subscribers.add(subscriber));
    if (subscribers.size === 1) this.register(name);
    return () => {
      if (!subscribers.delete(subscriber) || subscribers.size > 0) return;
      this.byName.delete(name);
      this.register(name);
    };
  }

  notify(name: string, version: string | null): void {
    for (const subscriber of this.byName.get(name) ?? []) subscriber(version);
  }

  registerAll(): void {
    for (const name of this.byName.keys()) this.register(name);
  }

  private register(name: string): void {
    this.registrations?.add(name).catch(() => undefined);
  }
}

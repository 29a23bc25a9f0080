import { setTimeout as sleep } from 'node:timers/promises';
import { recordName } from './kind.ts';
import type { Key } from './store.ts';

/** Conflicts are usual, and the first few are simply tried again. */
const IMMEDIATE_RETRIES = 3;
const LONGEST_BACKOFF_MS = 40;

/** A claim holds others up for no longer, in case its owner is itself waiting for one of them. */
const LONGEST_WAIT_MS = 500;

/**
 * Keeps a long transaction from being starved by short ones, as the commit that counts a match
 * would be by a player who keeps renaming. After a few conflicts it backs off, and then claims its
 * records for one try. This process's other writers of those records wait for that try to end.
 */
export class Contention {
  private readonly claims = new Map<string, Promise<void>>();

  /** Runs the next try of a transaction that has met so many conflicts, over these records. */
  async retry<T>(conflicts: number, keys: readonly Key[], attempt: () => Promise<T>): Promise<T> {
    if (conflicts <= IMMEDIATE_RETRIES) return attempt();
    await sleep(Math.random() * Math.min(LONGEST_BACKOFF_MS, 2 ** (conflicts - IMMEDIATE_RETRIES)));
    const names = keys.map(({ kind, id }) => recordName(kind, id));
    const outcome = attempt();
    const release = (): void => {
      for (const name of names) if (this.claims.get(name) === claim) this.claims.delete(name);
    };
    const claim = outcome.then(release, release);
    for (const name of names) this.claims.set(name, claim);
    return outcome;
  }

  /** What a transaction must wait for before it writes these records; undefined if nothing. */
  waitToWrite(conflicts: number, keys: readonly Key[]): Promise<unknown> | undefined {
    if (this.claims.size === 0 || conflicts > IMMEDIATE_RETRIES) return undefined;
    const claims = keys.flatMap(({ kind, id }) => this.claims.get(recordName(kind, id)) ?? []);
    return Promise.race([Promise.all(claims), sleep(LONGEST_WAIT_MS, null, { ref: false })]);
  }
}

import type { Logger } from 'pino';
import { codeOf, messageOf, Refusal } from '../../shared/text/refusal.ts';
import { capitalised } from '../../shared/text/words.ts';
import { type Store, StoreDamage } from './store.ts';

const PROBE = { kind: 'probe', id: 'probe' };

/** The trial write is larger than a room, since a store that is full can still overwrite a heartbeat. */
const PROBE_CONTENT = { text: JSON.stringify(' '.repeat(65_536)), entries: { probe: 'probe' } };

/**
 * The cause to show to players. For a failed connection it is the code, as the message holds an
 * address. PostgreSQL puts the names of hosts and users in quotes, and those are left out.
 */
export function causeOf(error: unknown): string {
  const code = codeOf(error);
  if (/^E[A-Z_]+$/.test(code)) return code;
  return messageOf(error).replace(/\.? script: .*|\.$| "[^"]*"/g, '');
}

/** Tracks whether the store works. After any failure it counts as down until a trial write succeeds. */
export class StoreHealth {
  private fault: { readonly cause: string; readonly isPermanent: boolean } | null = null;
  private probing: Promise<void> | null = null;

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
  ) {}

  get storeName(): string {
    return this.store.name;
  }

  /** Notes a failure, and turns it into what a player may be told. An outage is logged once. */
  readonly refuse = (error: unknown): never => {
    const { name } = this.store;
    const fault = { cause: causeOf(error), isPermanent: error instanceof StoreDamage };
    if (!this.fault || (fault.isPermanent && !this.fault.isPermanent))
      this.log.error(
        { reason: messageOf(error) || fault.cause },
        `${capitalised(name)} is unavailable`,
      );
    if (!this.fault?.isPermanent) this.fault = fault;
    throw this.refusal(fault.cause);
  };

  /** Rejects, with the cause, unless the store works. */
  async check(): Promise<void> {
    if (!this.fault) return;
    if (this.fault.isPermanent) throw this.refusal(this.fault.cause);
    await (this.probing ??= this.probe().finally(() => (this.probing = null)));
  }

  private async probe(): Promise<void> {
    const { store } = this;
    try {
      const expectedVersion = (await store.load(PROBE))?.version ?? null;
      const version = await store.commit([{ ...PROBE, expectedVersion, content: PROBE_CONTENT }]);
      if (version) await store.commit([{ ...PROBE, expectedVersion: version, content: null }]);
    } catch (error) {
      this.refuse(error);
    }
    if (this.fault?.isPermanent) throw this.refusal(this.fault.cause);
    this.fault = null;
    this.log.info(`${capitalised(store.name)} is back`);
  }

  private refusal(cause: string): Refusal {
    return new Refusal('unavailable', { key: 'store-away', store: this.store.name, cause });
  }
}

import type { Logger } from 'pino';
import type { Clock } from '../system/clock.ts';
import type { Limits } from '../system/limits.ts';
import type { Metrics } from '../system/metrics.ts';
import type { Secrets } from '../system/secrets.ts';
import type { Records } from './records.ts';

/** What every feature is handed: the store, and the parts of the system that tests can replace. */
export interface Context {
  readonly records: Records;
  readonly clock: Clock;
  readonly secrets: Secrets;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly log: Logger;
  /** The filter for rude names, with the owner's words. */
  readonly isRude: (name: string) => boolean;
}

import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import { type Problem, Refusal } from '../../shared/text/refusal.ts';
import type { Caller, GameService } from '../live/service.ts';
import type { Limits } from '../system/limits.ts';
import type { Metrics } from '../system/metrics.ts';
import type { Addresses } from './addresses.ts';
import type { ProxyHeaders } from './proxy.ts';
import type { RateLimits } from './rate-limits.ts';

/** What routes and socket handlers are given. */
export interface TransportContext {
  readonly game: GameService;
  readonly rates: RateLimits;
  readonly proxy: ProxyHeaders;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly log: Logger;
  readonly addresses: () => Addresses;
}

export function callerOf(request: IncomingMessage, { rates, proxy }: TransportContext): Caller {
  return rates.callerAt(proxy.addressOf(request));
}

/** Counts a request, as so many, against its address. It rejects if that is over the limit. */
export function charge(
  request: IncomingMessage,
  { rates, proxy }: TransportContext,
  count = 1,
): Promise<void> {
  return rates.spend('requests-per-address', proxy.addressOf(request), count);
}

/** What a client may be told of an error. Anything unexpected goes to the log instead. */
export function problemOf(error: unknown, { log, metrics }: TransportContext): Problem {
  const known = error instanceof Refusal;
  if (!known) log.error({ err: error }, 'A request failed');
  const { code, message } = known
    ? error
    : new Refusal('unavailable', 'The server could not save or load that just now. Try again.');
  metrics.refusals.inc({ code });
  return { code, error: message };
}

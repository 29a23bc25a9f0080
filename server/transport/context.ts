import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import type { SiteSettings } from '../../shared/protocol/site.ts';
import { type Problem, problemOf, Refusal } from '../../shared/text/refusal.ts';
import type { ArenaService } from '../arenas/service.ts';
import type { ChallengeService } from '../challenges/service.ts';
import type { ContestService } from '../contests/service.ts';
import type { LobbyService } from '../lobby/service.ts';
import type { NotificationService } from '../notifications/service.ts';
import type { OwnerService } from '../owner/service.ts';
import type { AddProgress, DeviceService, Quota } from '../players/service.ts';
import type { ProfileService } from '../profiles/service.ts';
import type { RoomService } from '../rooms/service.ts';
import type { Languages } from '../system/languages.ts';
import type { Limits } from '../system/limits.ts';
import type { Metrics } from '../system/metrics.ts';
import type { Addresses } from './addresses.ts';
import type { ProxyHeaders } from './proxy.ts';
import type { RateLimits } from './rate-limits.ts';

/** All that the transport sees of the features. They give it views, and never a record. */
export interface Services {
  readonly devices: DeviceService;
  readonly addProgress: AddProgress;
  readonly rooms: RoomService;
  readonly challenges: ChallengeService;
  readonly notifications: NotificationService;
  readonly lobby: LobbyService;
  readonly arenas: ArenaService;
  readonly contests: ContestService;
  readonly profiles: ProfileService;
  readonly owner: OwnerService;
  /** Rejects, with the cause, while the store does not work. */
  readonly checkHealth: () => Promise<void>;
}

/** What routes and socket handlers are given. */
export interface TransportContext extends Services {
  readonly site: SiteSettings;
  readonly ownerSecret: string | undefined;
  readonly languages: Languages;
  readonly rates: RateLimits;
  readonly proxy: ProxyHeaders;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly log: Logger;
  readonly addresses: () => Addresses;
}

/** A long answer counts as one more request for each so many characters. */
const LENGTH_PER_REQUEST = 25_000;

export function quotaOf(request: IncomingMessage, { rates, proxy }: TransportContext): Quota {
  return rates.quotaOf(proxy.addressOf(request));
}

/** Counts a request, or `count` of them, against its address. It rejects if that is over the limit. */
export function charge(
  request: IncomingMessage,
  { rates, proxy }: TransportContext,
  count = 1,
): Promise<void> {
  return rates.spend('requests-per-address', proxy.addressOf(request), count);
}

/** Charges for an answer that has been sent. If that is over the limit, later requests are refused. */
export async function chargeForLength(
  request: IncomingMessage,
  context: TransportContext,
  length: number,
): Promise<void> {
  const count = Math.floor(length / LENGTH_PER_REQUEST);
  if (count > 0) await charge(request, context, count).catch(() => undefined);
}

/** Counts an error, and gives what a client may be told of it. Anything unexpected goes to the log instead. */
export function reportProblem(error: unknown, { log, metrics }: TransportContext): Problem {
  const isKnown = error instanceof Refusal;
  if (!isKnown) log.error({ err: error }, 'A request failed');
  const refusal = isKnown ? error : new Refusal('unavailable', { key: 'server-failed' });
  metrics.refusals.inc({ code: refusal.code });
  return problemOf(refusal);
}

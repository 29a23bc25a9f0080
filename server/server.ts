import { createServer } from 'node:http';
import type { Logger } from 'pino';
import { kernel } from '../shared/life/kernel.ts';
import { DAY_MS } from '../shared/protocol/views.ts';
import { makeFeatures } from './features.ts';
import { makeNameFilter } from './players/rules/rude-names.ts';
import { Records } from './store/records.ts';
import type { Store } from './store/store.ts';
import { type Clock, makeSystemClock } from './system/clock.ts';
import { Languages } from './system/languages.ts';
import { DEFAULT_LIMITS, type Limits } from './system/limits.ts';
import { Metrics } from './system/metrics.ts';
import { randomSecrets, type Secrets } from './system/secrets.ts';
import { type Addresses, addressesOf } from './transport/addresses.ts';
import { makeApp } from './transport/app.ts';
import type { TransportContext } from './transport/context.ts';
import { listen } from './transport/listen.ts';
import { type ProxyOptions, ProxyHeaders } from './transport/proxy.ts';
import { RateLimits } from './transport/rate-limits.ts';
import { broadcastFrame, makeSocketServer } from './transport/socket-server.ts';
import { acceptSockets } from './transport/sockets.ts';

/** What an owner may say of the site, and set for it. */
export interface SiteOptions {
  readonly siteName?: string;
  readonly contact?: string;
  readonly about?: string;
  readonly keepDays?: number;
}

export interface ServerOptions extends ProxyOptions, SiteOptions {
  /** Without it the page /owner is off. */
  readonly ownerSecret?: string;
  readonly port: number;
  readonly host?: string;
  /** Each is a host, with any port but 443, as a URL gives it. */
  readonly pushHosts?: readonly string[];
  /** The owner's additions to the filter for rude names, as `parseWords` gives them. */
  readonly refuseWords?: readonly string[];
  readonly allowWords?: readonly string[];
  readonly metricsPort?: number;
  /** The server closes it when it closes. */
  readonly store: Store;
  readonly log: Logger;
  readonly limits?: Partial<Limits>;
  readonly clock?: Clock;
  readonly secrets?: Secrets;
}

export interface RunningServer {
  readonly addresses: Addresses;
  readonly metricsUrl: string | null;
  /** Resolves when nothing is being read or written, and no bot is thinking. */
  idle(): Promise<void>;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, log, host, clock = makeSystemClock(), secrets = randomSecrets } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const metrics = new Metrics();
  const broadcast = (id: string, frame: string): void => broadcastFrame(io, id, frame);
  const records = new Records(store, log, metrics);
  const { siteName, contact, about, keepDays = null, ownerSecret } = options;
  const languages = new Languages();
  const isRude = makeNameFilter(options.refuseWords, options.allowWords);
  const featureContext = { records, clock, secrets, limits, metrics, log, isRude };
  const features = makeFeatures(featureContext, broadcast, {
    keepMs: keepDays && keepDays * DAY_MS,
    pushHosts: options.pushHosts ?? [],
    languages,
  });
  const context: TransportContext = {
    ...{ limits, metrics, log, ownerSecret, languages },
    site: {
      name: siteName?.trim() || null,
      contact: contact?.trim() || null,
      about: about?.trim() || null,
      keepDays,
      hasOwnerPage: ownerSecret !== undefined,
    },
    ...features.services,
    rates: new RateLimits(limits),
    proxy: new ProxyHeaders(options),
    addresses: () => addresses,
  };
  const http = createServer(makeApp(context));
  const io = makeSocketServer(http, context);
  acceptSockets(io, context);
  metrics.gauge('p2life_sockets', 'Open connections', () => context.rates.sockets);
  const metricsServer = options.metricsPort === undefined ? null : metrics.makeServer();

  const close = async (): Promise<void> => {
    const closing = io.close();
    http.closeAllConnections();
    metricsServer?.close().closeAllConnections();
    await closing;
    await features.close();
    await store.close();
  };

  let addresses: Addresses;
  try {
    // A server that cannot run the engine could reveal no round, so it stops here with the cause.
    kernel();
    await features.start();
    addresses = addressesOf(await listen(http, options.port, host));
    const metricsUrl =
      metricsServer &&
      `${addressesOf(await listen(metricsServer, options.metricsPort ?? 0, host)).local}metrics`;
    return { addresses, metricsUrl, idle: () => features.idle(), close };
  } catch (error) {
    await close();
    throw error;
  }
}

import { once } from 'node:events';
import { pino } from 'pino';
import { parsePushHosts } from '../server/notifications/rules/hosts.ts';
import { openStore } from '../server/open-store.ts';
import { parseWords } from '../server/players/rules/rude-names.ts';
import { type SiteOptions, startServer } from '../server/server.ts';
import { parseLimits } from '../server/system/limits.ts';
import { chooseStore, describeStore, type StoreOptions } from './store-choice.ts';

export interface ServeOptions extends StoreOptions, SiteOptions {
  readonly port: number;
  readonly host?: string;
  readonly trustProxy: number;
  readonly publicUrl?: string;
  readonly limits?: string;
  readonly pushHosts?: string;
  readonly refuseWords?: string;
  readonly allowWords?: string;
  readonly metricsPort?: number;
  readonly logLevel: string;
}

const SHORTEST_SECRET = 24;

/** It is no flag, since anyone on the machine can read a process's arguments. */
function readOwnerSecret(): string | undefined {
  const secret = process.env.P2LIFE_OWNER_SECRET?.trim();
  if (!secret) return undefined;
  if (secret.length >= SHORTEST_SECRET) return secret;
  throw new Error(
    `P2LIFE_OWNER_SECRET needs at least ${SHORTEST_SECRET} characters. To make one: node -p "crypto.randomUUID()"`,
  );
}

export async function serve(options: ServeOptions): Promise<void> {
  const log = pino({ level: options.logLevel }, process.stderr);
  const limits = parseLimits(options.limits ?? '');
  const pushHosts = parsePushHosts(options.pushHosts ?? '');
  const refuseWords = parseWords(options.refuseWords ?? '', '--refuse-words');
  const allowWords = parseWords(options.allowWords ?? '', '--allow-words');
  const ownerSecret = readOwnerSecret();
  const { place, warning } = chooseStore(options);
  if (warning) log.warn(warning);
  const server = await startServer({
    ...options,
    limits,
    pushHosts,
    refuseWords,
    allowWords,
    ownerSecret,
    log,
    store: await openStore(place, (text) => log.warn(text)),
  });
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const { local, network } = server.addresses;
  const lines = [
    'P2life is running. Press Ctrl+C to stop.',
    `  Local:    ${local}`,
    ...network.map((address) => `  Network:  ${address}`),
    `  Store:    ${describeStore(place)}`,
    ...(ownerSecret ? [`  Owner:    ${local}owner`] : []),
    ...(server.metricsUrl ? [`  Metrics:  ${server.metricsUrl}`] : []),
  ];
  console.log(lines.join('\n'));
  // On a terminal, this log entry would only repeat the lines above.
  const level = process.stderr.isTTY ? 'debug' : 'info';
  const store = 'data' in place ? 'sqlite' : Object.keys(place)[0];
  log[level]({ address: local, store, limits }, 'Listening');
  await stopped;
  await server.close();
  log[level]('Closed');
}

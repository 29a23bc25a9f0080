import { once } from 'node:events';
import { type Logger, pino } from 'pino';
import { parseLimits } from '../server/limits.ts';
import { startServer } from '../server/server.ts';
import type { Store } from '../server/store/store.ts';

export interface ServeOptions {
  readonly port: number;
  readonly host?: string;
  readonly data: string;
  readonly redis?: string;
  readonly trustProxy: number;
  readonly publicUrl?: string;
  readonly limits?: string;
  readonly metricsPort?: number;
  readonly logLevel: string;
}

async function openStore({ redis, data }: ServeOptions, log: Logger): Promise<Store> {
  if (redis) return (await import('../server/store/redis.ts')).RedisStore.open(redis, log);
  return new (await import('../server/store/sqlite.ts')).SqliteStore(data);
}

export async function serve(options: ServeOptions): Promise<void> {
  const log = pino({ level: options.logLevel }, process.stderr);
  const limits = parseLimits(options.limits ?? '');
  const server = await startServer({
    ...options,
    limits,
    log,
    store: await openStore(options, log),
  });
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const { local, network } = server.addresses;
  const lines = [
    'P2life is running. Press Ctrl+C to stop.',
    `  Local:    ${local}`,
    ...network.map((address) => `  Network:  ${address}`),
    ...(server.metricsUrl ? [`  Metrics:  ${server.metricsUrl}`] : []),
  ];
  console.log(lines.join('\n'));
  // On a terminal the lines above say as much.
  const level = process.stderr.isTTY ? 'debug' : 'info';
  log[level]({ address: local, store: options.redis ? 'redis' : 'sqlite', limits }, 'Listening');
  await stopped;
  await server.close();
  log[level]('Closed');
}

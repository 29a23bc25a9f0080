import { once } from 'node:events';
import { pino } from 'pino';
import { startServer } from '../server/server.ts';
import { SqliteStore } from '../server/store/sqlite.ts';

export interface ServeOptions {
  readonly port: number;
  readonly host?: string;
  readonly data: string;
}

export async function serve({ port, host, data }: ServeOptions): Promise<void> {
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const server = await startServer({
    port,
    host,
    store: new SqliteStore(data),
    log: pino(process.stderr),
  });
  const { local, network } = server.addresses;
  console.log(
    [
      'P2life is running. Press Ctrl+C to stop.',
      `  Local:    ${local}`,
      ...network.map((address) => `  Network:  ${address}`),
    ].join('\n'),
  );
  await stopped;
  await server.close();
}

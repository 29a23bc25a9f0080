import { createServer } from 'node:http';
import type { Logger } from 'pino';
import { Server } from 'socket.io';
import { type Addresses, addressesOf } from './addresses.ts';
import { BotDriver } from './bots/driver.ts';
import { BotPool } from './bots/pool.ts';
import { type Clock, repeat, systemClock } from './clock.ts';
import { listen } from './listen.ts';
import { BEAT_MS, Heartbeat } from './live/heartbeat.ts';
import { Hub } from './live/hub.ts';
import { Lobby } from './live/lobby.ts';
import { Referee } from './live/referee.ts';
import { packageFile } from './package-files.ts';
import { randomSecrets, type Secrets } from './secrets.ts';
import type { Store } from './store/store.ts';
import { makeApp } from './transport/app.ts';
import { acceptSockets, channelOf, type SocketServer } from './transport/sockets.ts';

const SWEEP_MS = 10_000;

/** The largest legal message, a draft of 1,000 cells, takes about 10 KB. */
const LARGEST_MESSAGE = 64 * 1024;

export interface ServerOptions {
  readonly port: number;
  readonly host?: string;
  /** The server closes it when it closes. */
  readonly store: Store;
  readonly log: Logger;
  readonly limits?: { readonly botMoves?: number };
  readonly clock?: Clock;
  readonly secrets?: Secrets;
}

export interface RunningServer {
  readonly addresses: Addresses;
  /** Resolves when no room is being read or written, and no bot is thinking. */
  idle(): Promise<void>;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, log, clock = systemClock, secrets = randomSecrets } = options;
  const heartbeat = new Heartbeat(store, clock);
  const pool = new BotPool(options.limits?.botMoves ?? 32);
  const referee = new Referee(store, heartbeat, clock, secrets, () => pool.requireRoom());
  const bots = new BotDriver({ referee, pool, clock, secrets, log });
  const lobby = new Lobby(referee, clock, log);
  const addresses = (): Addresses => addressesOf(bound);
  const http = createServer(
    makeApp({ referee, lobby, heartbeat, log, addresses, pageFolder: packageFile('dist/client') }),
  );
  const io: SocketServer = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: LARGEST_MESSAGE,
  });
  const broadcast = (id: string, frame: string): void =>
    void io.to(channelOf(id)).emit('frame', frame);
  const hub = new Hub({ referee, store, heartbeat, clock, log, broadcast });
  acceptSockets(io, { hub, lobby, referee, log });

  const bound = await listen(http, options.port, options.host).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });

  const logged = (name: string, work: () => Promise<unknown>) => async (): Promise<void> => {
    await work().catch((error: unknown) => log.warn({ err: error }, `The ${name} failed`));
  };
  const beat = logged('heartbeat', () => heartbeat.beat());
  await beat();
  const chores = [
    repeat(clock, BEAT_MS, beat),
    repeat(
      clock,
      SWEEP_MS,
      logged('sweep', () => referee.sweep()),
    ),
  ];

  return {
    addresses: addresses(),
    async idle() {
      await referee.idle();
      await bots.idle();
    },
    async close() {
      for (const cancel of chores) cancel();
      const closing = io.close();
      http.closeAllConnections();
      await closing;
      await hub.close();
      await bots.close();
      await referee.idle();
      await store.close();
    },
  };
}

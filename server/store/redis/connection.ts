import { isIP } from 'node:net';
import { createClient, ErrorReply, type RedisClientType } from 'redis';
import { Refusal } from '../../../shared/text/refusal.ts';
import { CHANNEL, SCRIPTS } from './scripts.ts';

const RECONNECT_MS = 300;
const PING_MS = 1000;

/** Pings are counted, not timed, so that a pause of this process is not taken for a pause of Redis. */
const MOST_MISSED_PINGS = 3;

export type Client = RedisClientType<Record<never, never>, Record<never, never>, typeof SCRIPTS>;

interface Handlers {
  /** Runs on each new connection, before anything else may use it. */
  prepare(client: Client, subscriber: Client): Promise<void>;
  /** Null follows each new connection, as what was published before it is lost. */
  notice(message: string | null): void;
}

function makeClient(url: string, signal: AbortSignal): Client {
  try {
    const { protocol, hostname } = new URL(url);
    const socket = { reconnectStrategy: false, signal } as const;
    // Hosted Redis is often told apart by the name in the TLS greeting, which may not be an address.
    const servername = isIP(hostname.replace(/^\[|\]$/g, '')) ? undefined : hostname;
    return createClient({
      url,
      scripts: SCRIPTS,
      socket: protocol === 'rediss:' ? { ...socket, tls: true, servername } : socket,
    });
  } catch {
    // The URL may hold a password, so it is not repeated.
    throw new Refusal('invalid', 'The Redis URL is not valid. It looks like redis://host:6379.');
  }
}

export function isReply(error: unknown, pattern: RegExp): boolean {
  return error instanceof ErrorReply && pattern.test(error.message);
}

/**
 * A connection for commands and one for notices. node-redis would renew them only when a socket
 * fails; this does so too when they fall silent, or lead to a primary that has been demoted.
 */
export class RedisConnection {
  private client: Client | null = null;
  private attempt = new AbortController();
  /** Why the last attempt ended. */
  private cause: unknown = new Error('it is not connected yet');
  private retry: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly url: string,
    private readonly handlers: Handlers,
  ) {}

  /** Rejects if this attempt fails. Others follow by themselves until this is closed. */
  async connect(): Promise<void> {
    const attempt = new AbortController();
    const { signal } = attempt;
    const clients = [makeClient(this.url, signal), makeClient(this.url, signal)];
    const [client, subscriber] = clients;
    this.attempt = attempt;
    for (const each of clients) each.on('error', (error: unknown) => attempt.abort(error));

    let missed = 0;
    const pinging = setInterval(() => {
      if (++missed > MOST_MISSED_PINGS) return attempt.abort(new Error('it does not answer'));
      if (!clients.every(({ isReady }) => isReady)) return;
      // An error is an answer too.
      void Promise.allSettled(clients.map((each) => each.ping())).then(() => (missed = 0));
    }, PING_MS);
    signal.addEventListener('abort', () => {
      this.client = null;
      this.cause = signal.reason;
      clearInterval(pinging);
      for (const each of clients) if (each.isOpen) each.destroy();
      if (!this.closed)
        this.retry = setTimeout(() => void this.connect().catch(() => undefined), RECONNECT_MS);
    });

    try {
      await Promise.all(clients.map((each) => each.connect()));
      await this.handlers.prepare(client, subscriber);
      await subscriber.subscribe(CHANNEL, (message) => this.handlers.notice(message));
    } catch (error) {
      attempt.abort(error);
    }
    signal.throwIfAborted();
    this.client = client;
    this.handlers.notice(null);
  }

  /** Fails at once while Redis is down. A queued command could otherwise run long after it was wanted. */
  async use<T>(work: (client: Client) => Promise<T>): Promise<T> {
    const { client, attempt } = this;
    if (!client) throw this.cause;
    try {
      return await work(client);
    } catch (error) {
      if (isReply(error, /\bREADONLY\b/)) attempt.abort(error);
      attempt.signal.throwIfAborted();
      throw error;
    }
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
    this.attempt.abort(new Error('the connection is closed'));
  }
}

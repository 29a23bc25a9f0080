import { isIP } from 'node:net';
import { createClient, ErrorReply, type RedisClientType } from 'redis';
import { Refusal } from '../../../shared/text/refusal.ts';
import { SCRIPTS } from './scripts.ts';

export type Client = RedisClientType<Record<never, never>, Record<never, never>, typeof SCRIPTS>;

/** One connection for commands, and one for notices of changes. */
export interface Link {
  readonly client: Client;
  readonly subscriber: Client;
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

export async function connect(url: string, attempt: AbortController): Promise<Link> {
  const clients = [makeClient(url, attempt.signal), makeClient(url, attempt.signal)];
  for (const each of clients) each.on('error', (error: unknown) => attempt.abort(error));
  attempt.signal.addEventListener('abort', () => {
    for (const each of clients) if (each.isOpen) each.destroy();
  });
  await Promise.all(clients.map((each) => each.connect()));
  return { client: clients[0], subscriber: clients[1] };
}

export function isReply(error: unknown, pattern: RegExp): boolean {
  return error instanceof ErrorReply && pattern.test(error.message);
}

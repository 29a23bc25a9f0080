import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf, messageOf, Refusal } from '../../shared/text/refusal.ts';

function explain(error: unknown, port: number, host: string | undefined): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use: stop the program that has it, or choose another with --port or PORT.`;
    case 'EACCES':
      return `You may not listen on port ${port}: choose one above 1023 with --port or PORT.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this machine: check --host or HOST.`;
    default:
      return `Cannot listen on port ${port}: ${messageOf(error)}.`;
  }
}

/** Starts listening, or refuses in one line. Without a host it listens on all interfaces. */
export async function listen(
  server: Server,
  port: number,
  host: string | undefined,
): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Refusal('unavailable', explain(error, port, host));
  }
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The server has no port.');
  return address;
}

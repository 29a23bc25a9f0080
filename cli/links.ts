// Finds a room or an arena from whatever someone has copied off a projector.
import * as z from 'zod/mini';
import { CODE_LENGTH, CODE_LETTERS, parseCode } from '../shared/protocol/code.ts';
import { request } from '../shared/protocol/requests.ts';

const REDIRECT_MS = 5000;

/** The page leaves `http://` out of what it shows. A site that wants HTTPS redirects to it. */
async function withScheme(address: string): Promise<string> {
  if (/^\w+:\/\//.test(address)) return address;
  const url = `http://${address}`;
  const signal = AbortSignal.timeout(REDIRECT_MS);
  return fetch(url, { method: 'HEAD', signal }).then(
    (response) => response.url,
    () => url,
  );
}

/** `typed` is a link, with or without its scheme, or the code of a room or an arena on `server`. */
export async function linkFrom(typed: string, server?: string): Promise<string> {
  const code = parseCode(typed);
  if (typed.includes('/')) return /\/[ra]\//.test(typed) ? withScheme(typed.trim()) : typed;
  if (server === undefined) {
    if (!new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`).test(code)) return typed;
    throw new Error('A code needs its server too, as in: --server 192.168.1.5:3000');
  }
  const root = (await withScheme(server.trim())).replace(/\/?$/, '/');
  const path = `codes/${encodeURIComponent(code)}`;
  return (await request(root, path, z.object({ url: z.string() }))).url;
}

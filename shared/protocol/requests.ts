import * as z from 'zod/mini';
import { parseReplay, type Replay } from '../match/replay.ts';
import type { RoomAddress } from './address.ts';

const problemSchema = z.object({ error: z.string() });

/** GETs a route under `api/`, or with a body POSTs to it. It rejects with a message fit to show. */
export async function request<T>(
  root: string,
  path: string,
  schema: z.ZodMiniType<T>,
  body?: object,
): Promise<T> {
  const init = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(`${root}api/${path}`, init).catch(() => {
    throw new Error('The server cannot be reached. Check your connection and try again.');
  });
  const answer: unknown = await response.json().catch(() => null);
  if (response.ok) return z.parse(schema, answer);
  throw new Error(
    z.safeParse(problemSchema, answer).data?.error ??
      `The server answered ${response.status}. Try again.`,
  );
}

export async function fetchReplay({ root, id }: RoomAddress): Promise<Replay> {
  return parseReplay(JSON.stringify(await request(root, `rooms/${id}/replay`, z.unknown())));
}

import * as z from 'zod/mini';
import type { Settings } from '../shared/match/settings.ts';
import { ROOT } from './root.ts';

const problemSchema = z.object({ error: z.string() });
const roomSchema = z.object({ id: z.string() });
const addressesSchema = z.object({ network: z.array(z.string()) });

/** GETs, or with a body POSTs. It rejects with a message fit to show. */
async function request<T>(path: string, schema: z.ZodMiniType<T>, body?: object): Promise<T> {
  const init = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(`${ROOT}api/${path}`, init).catch(() => {
    throw new Error('The server cannot be reached. Check your connection and try again.');
  });
  const answer: unknown = await response.json().catch(() => null);
  if (response.ok) return z.parse(schema, answer);
  throw new Error(
    z.safeParse(problemSchema, answer).data?.error ??
      `The server answered ${response.status}. Try again.`,
  );
}

export async function createRoom(settings: Partial<Settings>): Promise<string> {
  return (await request('rooms', roomSchema, settings)).id;
}

export async function roomForCode(code: string): Promise<string> {
  return (await request(`codes/${encodeURIComponent(code)}`, roomSchema)).id;
}

export async function networkAddresses(): Promise<string[]> {
  return (await request('addresses', addressesSchema)).network;
}

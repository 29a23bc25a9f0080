import * as z from 'zod/mini';
import { parseReplay, type Replay } from '../match/replay.ts';
import { parseJson } from '../text/check.ts';
import { Refusal } from '../text/refusal.ts';
import type { RoomAddress } from './address.ts';
import { TOKEN_HEADER } from './token.ts';

const problemSchema = z.object({ error: z.string(), code: z.optional(z.string()) });

/** How long the server has to begin its answer, and then to finish it. */
const ANSWER_MS = 10_000;
const BODY_MS = 30_000;

export interface RequestOptions {
  readonly body?: object;
  readonly method?: 'DELETE';
  readonly token?: string;
}

/** GETs a route under `api/`, or with a body POSTs to it. It rejects with a message fit to show. */
export async function request<T>(
  root: string,
  path: string,
  schema: z.ZodMiniType<T>,
  options?: RequestOptions,
): Promise<T> {
  const answer = parseJson(await requestText(root, path, options));
  // A network's sign-in page answers 200 too.
  if (answer === null)
    throw new Error('The answer was not from P2life. Check your connection and try again.');
  return z.parse(schema, answer);
}

export async function requestText(
  root: string,
  path: string,
  { body, method, token }: RequestOptions = {},
): Promise<string> {
  const init = {
    method: method ?? (body ? 'POST' : 'GET'),
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(token !== undefined && { [TOKEN_HEADER]: token }),
    },
    body: body && JSON.stringify(body),
  };
  const limit = new AbortController();
  const within = async <Part>(ms: number, arriving: Promise<Part>): Promise<Part> => {
    const timer = setTimeout(() => limit.abort(), ms);
    try {
      return await arriving;
    } catch {
      throw new Error(
        limit.signal.aborted
          ? 'The server did not answer in time. Try again.'
          : 'The server cannot be reached. Check your connection and try again.',
      );
    } finally {
      clearTimeout(timer);
    }
  };
  const response = await within(
    ANSWER_MS,
    fetch(`${root}api/${path}`, { ...init, signal: limit.signal }),
  );
  const text = await within(BODY_MS, response.text());
  if (response.ok) return text;
  const problem = z.safeParse(problemSchema, parseJson(text)).data;
  if (problem?.code === 'signed-out' || problem?.code === 'unknown-player')
    throw new Refusal(problem.code, problem.error);
  throw new Error(problem?.error ?? `The server answered ${response.status}. Try again.`);
}

export async function fetchReplay({ root, id }: RoomAddress): Promise<Replay> {
  return parseReplay(JSON.stringify(await request(root, `rooms/${id}/replay`, z.unknown())));
}

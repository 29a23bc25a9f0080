import * as z from 'zod/mini';
import { parseReplay, type Replay } from '../match/replay.ts';
import { parseJson } from '../text/check.ts';
import { type Problem, Refusal, refusalOf } from '../text/refusal.ts';
import type { RoomAddress } from './address.ts';
import { TOKEN_HEADER } from './token.ts';

/** This checks just enough to tell our server's refusal from a proxy's error page. */
const problemSchema = z.object({ code: z.string(), error: z.string() });

function isProblem(answer: unknown): answer is Problem {
  return z.safeParse(problemSchema, answer).success;
}

/** How long the server has to begin its answer, and then to finish it. */
const ANSWER_MS = 10_000;
const BODY_MS = 30_000;

export interface RequestOptions {
  readonly body?: object;
  readonly method?: 'DELETE';
  readonly token?: string;
}

/** GETs a route under `api/`, or with a body POSTs to it. It rejects with a Refusal. */
export async function request<T>(
  root: string,
  path: string,
  schema: z.ZodMiniType<T>,
  options?: RequestOptions,
): Promise<T> {
  const answer = parseJson(await requestText(root, path, options));
  // A captive portal answers with status 200 too, but not with JSON.
  if (answer === null) throw new Refusal('unavailable', { key: 'answer-not-ours' });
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
      throw new Refusal('unavailable', {
        key: limit.signal.aborted ? 'answer-too-late' : 'unreachable',
      });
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
  const answer = parseJson(text);
  if (isProblem(answer)) throw refusalOf(answer);
  throw new Refusal('unavailable', { key: 'answer-status', status: response.status });
}

export async function fetchReplay({ root, id }: RoomAddress): Promise<Replay> {
  return parseReplay(JSON.stringify(await request(root, `rooms/${id}/replay`, z.unknown())));
}

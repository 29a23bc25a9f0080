import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { makeTimeSlicer } from '../system/time-slices.ts';

/** Each write has a cost of its own, so small items are sent several at a time. */
const CHUNK_LENGTH = 32_768;

/** An object with a list of matches that has no useful bound. */
interface WithMatches {
  readonly matches: Iterable<object> | AsyncIterable<object>;
}

async function* chunksOf({ matches, ...rest }: WithMatches): AsyncGenerator<string> {
  const yieldIfDue = makeTimeSlicer();
  let chunk = `${JSON.stringify(rest).slice(0, -1)},"matches":[`;
  let comma = '';
  for await (const match of matches) {
    chunk += `${comma}\n${JSON.stringify(match)}`;
    comma = ',';
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
    await yieldIfDue();
  }
  yield `${chunk}\n]}\n`;
}

/** Sends JSON in pieces, so that frames go out in between. It resolves to its length. */
export async function sendLongJson(response: Response, body: WithMatches): Promise<number> {
  let length = 0;
  async function* measured(): AsyncGenerator<string> {
    for await (const chunk of chunksOf(body)) {
      length += chunk.length;
      yield chunk;
    }
  }
  // A failure half way has ended the response, which is all that can be done about it.
  await pipeline(measured(), response.type('json')).catch(() => undefined);
  return length;
}

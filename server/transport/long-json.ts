import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { makeTimeSlicer } from '../system/time-slices.ts';

/** Each write has a cost of its own, so small items are sent several at a time. */
const CHUNK_LENGTH = 32_768;

function isList(value: unknown): value is Iterable<object> | AsyncIterable<object> {
  return Array.isArray(value) || Symbol.asyncIterator in Object(value);
}

/** Each of the body's own lists is written an item at a time, since it may have no useful bound. */
async function* chunksOf(body: object): AsyncGenerator<string> {
  const yieldIfDue = makeTimeSlicer();
  const fields = Object.entries<unknown>({ ...body });
  const rest = Object.fromEntries(fields.filter(([, value]) => !isList(value)));
  let chunk = JSON.stringify(rest).slice(0, -1);
  for (const [name, list] of fields) {
    if (!isList(list)) continue;
    chunk += `,${JSON.stringify(name)}:[`;
    let comma = '';
    for await (const item of list) {
      chunk += `${comma}\n${JSON.stringify(item)}`;
      comma = ',';
      if (chunk.length < CHUNK_LENGTH) continue;
      yield chunk;
      chunk = '';
      await yieldIfDue();
    }
    chunk += '\n]';
  }
  yield `${chunk}}\n`;
}

/** Sends JSON in pieces, so that frames go out in between. It resolves to its length. */
export async function sendLongJson(response: Response, body: object): Promise<number> {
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

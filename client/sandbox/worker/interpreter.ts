import type { Question } from '../messages.ts';

/** A bot may keep this much. Python itself takes about a tenth of it. */
export const MOST_BYTES = 256 * 2 ** 20;

/** Resolves with the bot's answer, or rejects with a BotFault. */
export type Interpreter = (question: Question) => unknown;

/** What a language's interpreter may ask of the worker. */
export interface Host {
  log(text: string): void;
  /** Has the page end this worker. It throws. */
  stop(key: 'flooded' | 'out-of-memory'): never;
}

export function scriptUrl(source: BlobPart): string {
  return URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
}

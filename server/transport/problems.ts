import type { Logger } from 'pino';
import type { Problem } from '../../shared/protocol/events.ts';
import { Refusal } from '../../shared/refusal.ts';

/** What a client may be told of an error. Anything unexpected goes to the log instead. */
export function problemOf(error: unknown, log: Logger): Problem {
  if (error instanceof Refusal) return { code: error.code, error: error.message };
  log.error({ err: error }, 'A request failed');
  return {
    code: 'unavailable',
    error: 'The server could not do that just now, and changed nothing. Try again.',
  };
}

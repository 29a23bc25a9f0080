export type RefusalCode =
  | 'invalid'
  | 'unknown-room'
  | 'unknown-player'
  | 'unknown-code'
  | 'no-token'
  | 'signed-out'
  | 'room-full'
  | 'seat-taken'
  | 'not-seated'
  | 'not-host'
  | 'not-now'
  | 'illegal-cells'
  | 'stale'
  | 'busy'
  | 'too-fast'
  | 'foreign-origin'
  | 'newer-format'
  | 'damaged'
  | 'unavailable';

/** An error whose message is written for the user: it names the cause, and needs no stack trace. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

export function isRefusal(error: unknown, code: RefusalCode): error is Refusal {
  return error instanceof Refusal && error.code === code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

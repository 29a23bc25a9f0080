import { explain, type RefusalDetail, REFUSALS } from './refusal-sentences.ts';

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

/** A refusal as the server sends it. Servers before 0.3 send no `detail`. */
export interface Problem {
  readonly code: RefusalCode;
  readonly error: string;
  readonly detail?: RefusalDetail;
}

/** An error that is meant for the user: it names the cause, and needs no stack trace. */
export class Refusal extends Error {
  /** The cause as data. `message` is its English sentence. */
  readonly detail: RefusalDetail;

  /**
   * `cause` may be an English sentence if only a programmer or a server's owner can meet the
   * refusal.
   */
  constructor(
    readonly code: RefusalCode,
    cause: RefusalDetail | string,
  ) {
    const detail: RefusalDetail =
      typeof cause === 'string' ? { key: 'technical', text: cause } : cause;
    super(explain(detail));
    this.detail = detail;
  }
}

export function problemOf({ code, message, detail }: Refusal): Problem {
  return { code, error: message, detail };
}

/** A newer server may send a key that is not known here, and then its English is used. */
export function refusalOf({ code, error, detail }: Problem): Refusal {
  return new Refusal(code, detail && Object.hasOwn(REFUSALS, detail.key) ? detail : error);
}

export function isRefusal(error: unknown, code: RefusalCode): error is Refusal {
  return error instanceof Refusal && error.code === code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code that Node or a database's client gave an error, such as ENOENT. It is empty if there is none. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Whether the same request may succeed if it is simply sent again. */
export function isTemporary({ code }: { readonly code: RefusalCode }): boolean {
  return code === 'unavailable' || code === 'too-fast';
}

/** The cause of any error as data. */
export function detailOf(error: unknown): RefusalDetail {
  return error instanceof Refusal ? error.detail : { key: 'technical', text: messageOf(error) };
}

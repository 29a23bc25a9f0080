// What waits to be sent to one device, and what each answer of its push service does to that.
import { DAY_MS } from '../../../shared/protocol/views.ts';
import type { Subscription } from '../../players/rules/subscription.ts';

export type Queued = Subscription['queue'][number];

/** Past this many, the oldest is dropped. */
const LONGEST_QUEUE = 50;

/** The wait after a failure doubles from the first of these to the second. */
const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 60 * 60_000;

/** No notification is of use for longer. */
const LONGEST_PAUSE_MS = 14 * DAY_MS;

/** The status is 0 if no answer came. */
export interface Answer {
  readonly status: number;
  readonly retryAfter?: string;
}

/** A room's alert takes the place of its last, if that is still waiting. */
export function withQueued(subscription: Subscription, added: Queued): Subscription {
  const others = subscription.queue.filter(({ room }) => room !== added.room);
  return { ...subscription, queue: [...others, added].slice(-LONGEST_QUEUE) };
}

export function withoutQueued(subscription: Subscription, done: Queued): Subscription {
  const queue = subscription.queue.filter(
    ({ room, step }) => room !== done.room || step !== done.step,
  );
  return { ...subscription, queue, notBefore: 0 };
}

/** `Retry-After` is a number of seconds, or a date. */
function pauseAskedFor({ retryAfter = '' }: Answer, now: number): number | null {
  const ms = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
  return ms > 0 ? Math.min(ms, LONGEST_PAUSE_MS) : null;
}

/** Gives null if the service says that the subscription is gone. */
export function afterAnswer(
  subscription: Subscription,
  sent: Queued,
  answer: Answer,
  now: number,
): Subscription | null {
  const { status } = answer;
  if (status === 404 || status === 410) return null;
  // After any other refusal, the same request would only be refused again.
  const mayPass = status === 0 || status === 408 || status === 429 || status >= 500;
  if (!mayPass) return { ...withoutQueued(subscription, sent), failures: 0 };
  const { failures } = subscription;
  const wait =
    pauseAskedFor(answer, now) ?? Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
  return { ...subscription, notBefore: now + wait, failures: failures + 1 };
}

// All servers pair from one queue, so asks that run at once on two of them conflict, and one is
// wasted. While the queue is busy, the servers therefore take turns. A turn only saves work: it is
// the optimistic lock that keeps pairing right.
import * as z from 'zod/mini';

/** The turns of all servers together take about this long. */
const CYCLE_MS = 800;

/** Long enough for one ask. A server that lets it pass has none, and the next in line goes. */
const STEP_MS = 40;

/** Whose turn it last was, and when that began. */
export const turnSchema = z.object({
  server: z._default(z.string(), ''),
  since: z._default(z.number(), 0),
});

export type QueueTurn = z.infer<typeof turnSchema>;

function endOf({ since }: QueueTurn, servers: readonly string[]): number {
  return since + Math.max(STEP_MS, CYCLE_MS / servers.length);
}

/** How long a server should wait before it asks, and the turn as it is once it has. `servers` are the living ones. */
export function nextTurn(
  last: QueueTurn | null,
  servers: readonly string[],
  server: string,
  now: number,
): { wait: number; turn: QueueTurn } {
  const turn = { server, since: now };
  // A turn that begins in the future comes from a clock that is wrong.
  if (!last || servers.length < 2 || last.since > now + STEP_MS) return { wait: 0, turn };
  const end = endOf(last, servers);
  if (last.server === server && now < end) return { wait: 0, turn: last };
  const after = servers.indexOf(server) - servers.indexOf(last.server);
  const placeInLine = after > 0 ? after : after + servers.length;
  return { wait: Math.max(0, end + placeInLine * STEP_MS - now), turn };
}

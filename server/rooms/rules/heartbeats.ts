// The servers' signs of life. A gap in all of them is an outage, which no player is blamed for.
import * as z from 'zod/mini';

/** A longer silence from all servers is an outage. */
export const SILENCE_MS = 3000;

/** A server that has not beaten for this long is taken for dead, and its clients for gone. */
const DEAD_AFTER_MS = 5000;

/** Servers and outages are forgotten after this long. No rule asks about a longer absence. */
const FORGOTTEN_AFTER_MS = 60 * 60_000;
const MOST_OUTAGES = 50;

export const heartbeatsSchema = z.object({
  /** Each server's last beat, and the last of them all. */
  servers: z.record(z.string(), z.number()),
  beatAt: z.number(),
  /** How many devices were connected to each server at its last beat. */
  online: z._default(z.record(z.string(), z.int()), {}),
  /** The length of all outages together, in ms, and when the last one ended. */
  downtime: z.number(),
  resumedAt: z.number(),
  /** The recent ones, the oldest first. */
  outages: z._default(z.array(z.object({ from: z.number(), to: z.number() })), []),
});

export type Heartbeats = z.infer<typeof heartbeatsSchema>;

export function noHeartbeats(now: number): Heartbeats {
  return { servers: {}, online: {}, beatAt: now, downtime: 0, resumedAt: 0, outages: [] };
}

/** For a server that `isResuming`, after a start or a failed beat, any gap since the last beat is an outage. */
export function withBeat(
  { servers, online, beatAt, downtime, resumedAt, outages }: Heartbeats,
  server: string,
  now: number,
  isResuming: boolean,
): Heartbeats {
  const isRecent = (time: number): boolean => now - time < FORGOTTEN_AFTER_MS;
  const recentServers = Object.entries(servers).filter(([, at]) => isRecent(at));
  const next = {
    servers: { ...Object.fromEntries(recentServers), [server]: now },
    online: Object.fromEntries(
      Object.entries(online).filter(([id]) => now - servers[id] < DEAD_AFTER_MS),
    ),
    beatAt: Math.max(beatAt, now),
    downtime,
    resumedAt,
    outages: outages.filter(({ to }) => isRecent(to)),
  };
  if (now - beatAt <= (isResuming ? 0 : SILENCE_MS)) return next;
  return {
    ...next,
    downtime: downtime + now - beatAt,
    resumedAt: now,
    outages: [...next.outages, { from: beatAt, to: now }].slice(-MOST_OUTAGES),
  };
}

export function isAlive({ servers }: Heartbeats, server: string, now: number): boolean {
  return now - (servers[server] ?? -Infinity) < DEAD_AFTER_MS;
}

/** Moves a time later by every outage since, so that what is measured from it leaves those out. */
export function skipOutages(time: number, outages: Heartbeats['outages']): number {
  return outages.reduce(
    (moved, { from, to }) => moved + Math.max(0, to - Math.max(from, time)),
    time,
  );
}

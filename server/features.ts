// Puts the features together, and starts and stops their background jobs.
import { isRefusal } from '../shared/text/refusal.ts';
import { Arenas } from './arenas/arenas.ts';
import { ARENA } from './arenas/kinds.ts';
import { arenaRequests } from './arenas/requests.ts';
import { RunningArenas } from './arenas/running-arenas.ts';
import { arenaJobs } from './arenas/sweep-jobs.ts';
import { Contests } from './contests/contests.ts';
import { CONTEST, EXPIRING_CONTESTS } from './contests/kinds.ts';
import { contestRequests } from './contests/requests.ts';
import { FeaturedMatch } from './lobby/featured-match.ts';
import { LobbyFeed } from './lobby/feed.ts';
import { Lobby } from './lobby/lobby.ts';
import { QuickMatch } from './lobby/quick-match.ts';
import { ownerRequests } from './owner/requests.ts';
import { deviceRequests } from './players/devices.ts';
import { PLAYER } from './players/kinds.ts';
import { Players } from './players/players.ts';
import { profileRequests } from './profiles/requests.ts';
import { profileJobs } from './profiles/sweep-jobs.ts';
import { BotMoves } from './rooms/bot-moves.ts';
import { BotPool } from './rooms/bot-pool.ts';
import { BEAT_MS, Heartbeat } from './rooms/heartbeat.ts';
import { ROOM } from './rooms/kinds.ts';
import { roomRequests } from './rooms/requests.ts';
import { Rooms } from './rooms/rooms.ts';
import { readLegacySeats } from './rooms/seated-players.ts';
import type { Broadcast } from './rooms/service.ts';
import { roomJobs } from './rooms/sweep-jobs.ts';
import { WatchedRooms } from './rooms/watched-rooms.ts';
import type { Context } from './store/context.ts';
import { INDEXING, type Kind } from './store/kind.ts';
import { reindex } from './store/reindex.ts';
import { sweep, SWEEP_MS, type SweepJob } from './store/sweep.ts';
import { BackgroundJobs } from './system/background-jobs.ts';
import type { Services } from './transport/context.ts';

const INDEXED_KINDS: readonly Kind<object>[] = [ROOM, PLAYER, ARENA, CONTEST];

interface Features {
  readonly services: Services;
  /** It succeeds even while the store is away. */
  start(): Promise<void>;
  /** Resolves when nothing is being read or written, and no bot is thinking. */
  idle(): Promise<void>;
  close(): Promise<void>;
}

/** With a null `keepMs`, finished matches are kept for good. */
export function makeFeatures(
  context: Context,
  broadcast: Broadcast,
  keepMs: number | null,
): Features {
  const { records, clock, log, limits } = context;
  const players = new Players(context, (tokenHash) => readLegacySeats(records, tokenHash));

  const heartbeat = new Heartbeat(context, players.online);
  const pool = new BotPool(limits['bot-moves']);
  const rooms = new Rooms(context, heartbeat, pool, players);
  const botMoves = new BotMoves(context, pool, rooms);
  const arenas = new Arenas(context, heartbeat, rooms);
  const contests = new Contests(context);
  const uses = { context, players, heartbeat, pool, rooms, botMoves, arenas, contests, broadcast };
  const watchedRooms = new WatchedRooms(uses);
  const runningArenas = new RunningArenas(uses);

  const lobby = new Lobby(context, rooms);
  const featured = new FeaturedMatch(context, rooms);
  const lobbyFeed = new LobbyFeed(context, lobby, featured);
  const quickMatch = new QuickMatch(context, heartbeat, rooms, players);

  const background = new BackgroundJobs(clock, log);
  const sweepJobs: SweepJob[] = [
    ...arenaJobs(context, arenas, keepMs),
    { index: EXPIRING_CONTESTS, run: (id) => contests.update(id, () => null) },
    ...roomJobs(context, rooms, botMoves, keepMs),
    ...profileJobs(uses),
  ];

  async function idle(): Promise<void> {
    await Promise.all([background.idle(), lobbyFeed.idle()]);
    await records.idle();
    await botMoves.idle();
  }

  return {
    services: {
      devices: deviceRequests(context, players),
      rooms: roomRequests({ ...uses, watchedRooms }),
      lobby: {
        list: () => lobby.list(),
        watch: (watcher) => lobbyFeed.watch(watcher),
        watchFeatured: (watcher) => featured.watch(watcher),
        quickMatch: (device, quota, name) => quickMatch.ask(device, quota, name),
      },
      arenas: arenaRequests({ ...uses, runningArenas }),
      contests: contestRequests(uses),
      profiles: profileRequests(uses),
      owner: ownerRequests(uses),
      async checkHealth() {
        await records.health.check();
        await heartbeat.current();
      },
    },

    async start() {
      try {
        await heartbeat.beat();
        for (const kind of INDEXED_KINDS) await records.reindexRepaired(kind);
      } catch (error) {
        if (!isRefusal(error, 'unavailable')) throw error;
      }
      background.every(BEAT_MS, 'heartbeat', () =>
        heartbeat.beat().then(() => records.health.check()),
      );
      background.every(SWEEP_MS, 'reindexing', async (stopped) => {
        if (heartbeat.isOwnShare(INDEXING.name)) await reindex(records, INDEXED_KINDS, stopped);
      });
      // Each job has a loop of its own, so that a long one holds up no deadline.
      for (const job of sweepJobs)
        background.every(SWEEP_MS, 'sweep', (stopped) =>
          sweep(context, job, (id) => heartbeat.isOwnShare(id), stopped),
        );
    },

    idle,

    async close() {
      background.stop();
      runningArenas.close();
      await watchedRooms.close();
      await botMoves.close();
      await idle();
    },
  };
}

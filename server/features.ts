// Puts the features together, and starts and stops their background jobs.
import { isRefusal } from '../shared/text/refusal.ts';
import { Arenas } from './arenas/arenas.ts';
import { ARENA } from './arenas/kinds.ts';
import { arenaRequests } from './arenas/requests.ts';
import { RunningArenas } from './arenas/running-arenas.ts';
import { arenaJobs } from './arenas/sweep-jobs.ts';
import { challengeRequests } from './challenges/requests.ts';
import { Visits } from './challenges/visits.ts';
import { Contests } from './contests/contests.ts';
import { CONTEST, EXPIRING_CONTESTS } from './contests/kinds.ts';
import { contestRequests } from './contests/requests.ts';
import { FeaturedMatch } from './lobby/featured-match.ts';
import { LobbyFeed } from './lobby/feed.ts';
import { Lobby } from './lobby/lobby.ts';
import { QuickMatch } from './lobby/quick-match.ts';
import { notificationRequests } from './notifications/requests.ts';
import { Sender } from './notifications/sender.ts';
import { notificationJobs } from './notifications/sweep-jobs.ts';
import { ownerRequests } from './owner/requests.ts';
import { deviceRequests } from './players/devices.ts';
import { PLAYER } from './players/kinds.ts';
import { Players } from './players/players.ts';
import { progressRequests } from './players/progress.ts';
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
import type { Languages } from './system/languages.ts';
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

interface Options {
  /** For how long finished matches are kept; null for good. */
  readonly keepMs: number | null;
  /** The push services that are allowed besides those of the usual browsers. */
  readonly pushHosts: readonly string[];
  readonly languages: Languages;
}

export function makeFeatures(
  context: Context,
  broadcast: Broadcast,
  { keepMs, pushHosts, languages }: Options,
): Features {
  const { records, clock, log, limits } = context;
  const players = new Players(context, (tokenHash) => readLegacySeats(records, tokenHash));

  const heartbeat = new Heartbeat(context, players.online);
  const pool = new BotPool(limits['bot-moves']);
  const rooms = new Rooms(context, heartbeat, pool, players);
  const botMoves = new BotMoves(context, pool, rooms);
  const arenas = new Arenas(context, heartbeat, rooms);
  const contests = new Contests(context);
  const visits = new Visits(context, heartbeat);
  const uses = {
    context,
    players,
    heartbeat,
    pool,
    rooms,
    botMoves,
    arenas,
    contests,
    visits,
    broadcast,
  };
  const sender = new Sender(uses, pushHosts, languages);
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
    ...notificationJobs(rooms, sender),
    visits.sweepJob,
  ];

  async function idle(): Promise<void> {
    await Promise.all([background.idle(), lobbyFeed.idle()]);
    await records.idle();
    await Promise.all([botMoves.idle(), sender.idle()]);
  }

  return {
    services: {
      devices: deviceRequests(context, players),
      addProgress: progressRequests(players),
      challenges: challengeRequests(uses),
      notifications: notificationRequests(context, players, pushHosts),
      rooms: roomRequests({ ...uses, watchedRooms }),
      lobby: {
        list: () => lobby.list(),
        watch: (watcher) => lobbyFeed.watch(watcher),
        watchFeatured: (watcher) => featured.watch(watcher),
        quickMatch: (device, quota, name) => quickMatch.ask(device, quota, name),
        areOthersLooking: (room) => quickMatch.areOthersLooking(room),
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
        background.every(job.everyMs ?? SWEEP_MS, 'sweep', (stopped) =>
          sweep(context, job, (id) => heartbeat.isOwnShare(id), stopped),
        );
    },

    idle,

    async close() {
      background.stop();
      visits.close();
      sender.close();
      runningArenas.close();
      await watchedRooms.close();
      await botMoves.close();
      await idle();
    },
  };
}

import { isRefusal } from '../../shared/text/refusal.ts';
import { BotPool } from '../bots/pool.ts';
import { Records } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { type Cancel, repeat } from '../system/clock.ts';
import { arenaRequests } from './arena-requests.ts';
import { Arenas } from './arenas.ts';
import { BotMoves } from './bot-moves.ts';
import type { LiveContext, Services } from './context.ts';
import { deviceRequests } from './device-requests.ts';
import { FeaturedMatch } from './featured-match.ts';
import { BEAT_MS, Heartbeat } from './heartbeat.ts';
import { ARENA, PLAYER, ROOM } from './kinds.ts';
import { LobbyFeed } from './lobby-feed.ts';
import { Lobby } from './lobby.ts';
import { watchOwnNews } from './own-news.ts';
import { playerRequests } from './player-requests.ts';
import { Players } from './players.ts';
import { QuickMatch } from './quick-match.ts';
import { roomRequests } from './room-requests.ts';
import { Rooms } from './rooms.ts';
import { RunningArenas } from './running-arenas.ts';
import type { GameService } from './service.ts';
import { sweep, SWEEP_MS } from './sweep.ts';
import { WatchedRooms } from './watched-rooms.ts';

/** The parts of this folder, put together, started and stopped. */
export class Game {
  readonly service: GameService;
  private readonly services: Services;
  private readonly runningArenas: RunningArenas;
  private readonly watched: WatchedRooms;
  private readonly lobbyFeed: LobbyFeed;
  private readonly botMoves: BotMoves;
  private readonly stopping = new AbortController();
  private readonly timers: Cancel[] = [];
  private readonly chores = new Set<Promise<void>>();

  constructor(store: Store, given: Omit<LiveContext, 'records' | 'heartbeat' | 'pool'>) {
    const records = new Records(store, given.log, given.metrics);
    const heartbeat = new Heartbeat(records, given.clock);
    const pool = new BotPool(given.limits['bot-moves']);
    const context = { ...given, records, heartbeat, pool };
    const players = new Players(context);
    const rooms = new Rooms(context, players);
    const arenas = new Arenas(context, rooms);
    this.services = { context, rooms, players, arenas };
    this.runningArenas = new RunningArenas(context, arenas);
    const watched = (this.watched = new WatchedRooms(context, rooms));
    const lobby = new Lobby(context, rooms);
    const quickMatch = new QuickMatch(context, rooms, players);
    const featured = new FeaturedMatch(context, rooms);
    this.lobbyFeed = new LobbyFeed(context, lobby, featured);
    this.botMoves = new BotMoves(context, rooms);
    this.service = {
      ...roomRequests(context, rooms, players),
      players: playerRequests(this.services),
      arenas: arenaRequests(context, arenas, this.runningArenas, players),
      devices: deviceRequests(context, players),
      watchOwnNews: (device, watcher) => watchOwnNews(context, rooms, players, device, watcher),
      quickMatch: (caller, name) => quickMatch.ask(caller, name),
      watch: (id, watcher) => watched.join(id, watcher),
      lobby: () => lobby.list(),
      watchLobby: (watcher) => this.lobbyFeed.watch(watcher),
      watchFeatured: (watcher) => featured.watch(watcher),
      async checkHealth() {
        await records.health.check();
        await heartbeat.current();
      },
    };
  }

  /** It starts even while the store is away. */
  async start(): Promise<void> {
    const { heartbeat, records } = this.services.context;
    await heartbeat
      .beat()
      .then(() => records.restoreMended(ROOM))
      .then(() => records.restoreMended(PLAYER))
      .then(() => records.restoreMended(ARENA))
      .catch((error: unknown) => {
        if (!isRefusal(error, 'unavailable')) throw error;
      });
    this.every(BEAT_MS, 'heartbeat', () => heartbeat.beat().then(() => records.health.check()));
    this.every(SWEEP_MS, 'sweep', () =>
      sweep(this.services, this.runningArenas, this.stopping.signal),
    );
  }

  /** Resolves when nothing is being read or written, and no bot is thinking. */
  async idle(): Promise<void> {
    await Promise.all([...this.chores, this.lobbyFeed.idle()]);
    await this.services.context.records.idle();
    await this.botMoves.idle();
  }

  async close(): Promise<void> {
    this.stopping.abort();
    for (const cancel of this.timers) cancel();
    this.runningArenas.close();
    await this.watched.close();
    await this.botMoves.close();
    await this.idle();
  }

  private every(ms: number, name: string, work: () => Promise<void>): void {
    const { clock, log } = this.services.context;
    const run = async (): Promise<void> => {
      const chore = work().catch((error: unknown) => {
        // A store that is away has been logged already.
        if (!isRefusal(error, 'unavailable')) log.warn({ err: error }, `The ${name} failed`);
      });
      this.chores.add(chore);
      await chore;
      this.chores.delete(chore);
    };
    this.timers.push(repeat(clock, ms, run));
  }
}

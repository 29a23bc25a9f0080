import type { Logger } from 'pino';
import type { BotPool } from '../bots/pool.ts';
import type { Records } from '../store/records.ts';
import type { Clock } from '../system/clock.ts';
import type { Limits } from '../system/limits.ts';
import type { Metrics } from '../system/metrics.ts';
import type { Secrets } from '../system/secrets.ts';
import type { Arenas } from './arenas.ts';
import type { Heartbeat } from './heartbeat.ts';
import type { Players } from './players.ts';
import type { Rooms } from './rooms.ts';

/** What every part of this folder is handed. */
export interface LiveContext {
  readonly records: Records;
  readonly heartbeat: Heartbeat;
  readonly pool: BotPool;
  readonly clock: Clock;
  readonly secrets: Secrets;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly log: Logger;
  /** Sends a frame to every watcher that follows the room. */
  readonly broadcast: (id: string, frame: string) => void;
}

/** For work that reaches across every kind of record. */
export interface Services {
  readonly context: LiveContext;
  readonly rooms: Rooms;
  readonly players: Players;
  readonly arenas: Arenas;
}

import type { Logger } from 'pino';
import type { Addresses } from '../addresses.ts';
import type { Limits } from '../limits.ts';
import type { Heartbeat } from '../live/heartbeat.ts';
import type { Lobby } from '../live/lobby.ts';
import type { Referee } from '../live/referee.ts';
import type { Metrics } from '../metrics.ts';
import type { Front } from './front.ts';
import type { Gate } from './gate.ts';

/** What routes and socket handlers are given. */
export interface Services {
  readonly referee: Referee;
  readonly lobby: Lobby;
  readonly heartbeat: Heartbeat;
  readonly gate: Gate;
  readonly front: Front;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly log: Logger;
  readonly addresses: () => Addresses;
}

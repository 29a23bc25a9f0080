import type { Arenas } from '../arenas/arenas.ts';
import type { Visits } from '../challenges/visits.ts';
import type { Contests } from '../contests/contests.ts';
import type { Players } from '../players/players.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Context } from '../store/context.ts';

/** The other features, across which everything in this folder works. */
export interface Dependencies {
  readonly context: Context;
  readonly players: Players;
  readonly rooms: Rooms;
  readonly arenas: Arenas;
  readonly contests: Contests;
  readonly visits: Visits;
}

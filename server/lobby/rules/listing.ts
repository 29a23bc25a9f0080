// Which public rooms are worth showing to strangers.
import { bySide, SIDES } from '../../../shared/life/board.ts';
import type { LobbyRoom } from '../../../shared/protocol/lobby.ts';
import { namesOf } from '../../../shared/protocol/views.ts';
import { occupiedUntil } from '../../rooms/rules/absence.ts';
import type { Presence } from '../../rooms/rules/presence.ts';
import type { Room } from '../../rooms/rules/record.ts';
import { viewFor } from '../../rooms/rules/view.ts';

export const MOST_LISTED = 1000;

/** A room's line in the lobby; null if it can be neither joined nor watched. */
export function lobbyEntry(room: Room, presence: Presence, now: number): LobbyRoom | null {
  const view = viewFor(room, null, presence, now);
  const { id, phase, round, settings, forecast, testRuns, rated, days, start, seats } = view;
  if (phase === 'finished' || now >= occupiedUntil(room, presence)) return null;
  const names = namesOf(view);
  const players = bySide((side) => seats[side] && names[side]);
  const ratings = SIDES.flatMap((side) => (seats[side]?.bot ? [] : (seats[side]?.rating ?? [])));
  const total = ratings.reduce((sum, { value }) => sum + value, 0);
  const rating = rated && ratings.length > 0 ? Math.round(total / ratings.length) : null;
  const options = { forecast, testRuns, rated, days, start };
  return { id, phase, round, settings, ...options, spectators: view.spectators, players, rating };
}

/** Whether a room has a board to show, which is moving or soon will. */
function isLive({ phase, round, settings, days }: LobbyRoom): boolean {
  const isOnTheClock = settings.seconds !== null && days === null;
  return phase === 'running' || (phase === 'placing' && round > 1 && isOnTheClock);
}

/** The highest rated, and then the most watched. Among equals, the one that is being shown stays. */
export function bestLiveMatch(rooms: readonly LobbyRoom[], shown?: string): LobbyRoom | undefined {
  return rooms
    .filter(isLive)
    .sort(
      (a, b) =>
        (b.rating ?? 0) - (a.rating ?? 0) ||
        b.spectators - a.spectators ||
        Number(b.id === shown) - Number(a.id === shown),
    )
    .at(0);
}

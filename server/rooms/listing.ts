// Which public rooms are worth showing to strangers.
import { bySide, SIDES } from '../../shared/life/board.ts';
import type { LobbyRoom } from '../../shared/protocol/lobby.ts';
import { namesOf } from '../../shared/protocol/views.ts';
import { goneSince, type Presence, PRESENCE_MS } from './presence.ts';
import type { RoomRecord } from './record.ts';
import { runsUntil } from './timeline.ts';
import { viewFor } from './view.ts';

/** How long someone who is not connected may yet be on their way. */
export const ARRIVAL_MS = 10_000;

/** How long a room in which nobody has yet sat, as a script makes them, is offered. */
const UNUSED_MS = 10 * 60_000;

/** How long a room by days is offered after its host has gone. Presence is kept no longer. */
const ABSENT_HOST_MS = PRESENCE_MS;

/** Until when there is someone in a room to play against, or something to watch. */
function aliveUntil(record: RoomRecord, presence: Presence): number {
  const { seats, drafts, createdAt } = record;
  const people = SIDES.filter((side) => seats[side] && !seats[side].bot);
  if (people.length > 0) {
    const seen = people.map((side) => goneSince(record, presence, side) ?? Infinity);
    const grace = record.days !== null && !record.started ? ABSENT_HOST_MS : 0;
    return Math.max(runsUntil(record), ...seen) + grace;
  }
  if (seats.blue || seats.orange) return Infinity;
  return drafts.blue.revision + drafts.orange.revision === 0 ? createdAt + UNUSED_MS : 0;
}

/** Keeps `deserted` true to who is there, so that no index fills up with abandoned rooms. */
export function withDesertion(record: RoomRecord, presence: Presence, now: number): RoomRecord {
  if (!record.settings.public || record.code === null) return record;
  const { blue, orange } = record.askedAt;
  const deserted = now >= Math.max(aliveUntil(record, presence), blue, orange) + ARRIVAL_MS;
  return deserted === record.deserted ? record : { ...record, deserted };
}

/** Whether the lobby should look at this room. */
export function isListed({ settings, code, deserted }: RoomRecord): boolean {
  return settings.public && code !== null && !deserted;
}

/** A room's line in the lobby; null if it can be neither joined nor watched. */
export function lobbyEntry(record: RoomRecord, presence: Presence, now: number): LobbyRoom | null {
  const view = viewFor(record, null, presence, now);
  const { id, phase, round, settings, rated, days, seats, spectators } = view;
  if (phase === 'finished' || now >= aliveUntil(record, presence)) return null;
  const names = namesOf(view);
  const players = bySide((side) => seats[side] && names[side]);
  const ratings = SIDES.flatMap((side) => (seats[side]?.bot ? [] : (seats[side]?.rating ?? [])));
  const total = ratings.reduce((sum, { value }) => sum + value, 0);
  const rating = rated && ratings.length > 0 ? Math.round(total / ratings.length) : null;
  return { id, phase, round, settings, rated, days, spectators, players, rating };
}

/** Whether it has a board to show, and will soon move. */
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

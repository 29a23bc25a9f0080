// The records of rooms, and the indexes that they are in.
import * as z from 'zod/mini';
import { otherSide, type Side, SIDES } from '../../shared/life/board.ts';
import type { Kind } from '../store/kind.ts';
import { nextAlertTime } from './rules/alerts.ts';
import { isChallengePending } from './rules/challenge.ts';
import { type Edit, editSchema } from './rules/edits.ts';
import { type Heartbeats, heartbeatsSchema } from './rules/heartbeats.ts';
import { PRESENCE_MS, type PresenceRecord, presenceSchema } from './rules/presence.ts';
import {
  isFinished,
  isRated,
  playerIdOf,
  type Room,
  roomSchema,
  wasPlayed,
} from './rules/record.ts';
import { offerListedUntil } from './rules/rematch.ts';
import { queuedSide } from './rules/seats.ts';
import { type MatchSummary, summarySchema } from './rules/summary.ts';
import { dueTime, endTimeOf, runsUntil } from './rules/timeline.ts';

export const DUE_ROOMS = 'rooms-due';
export const UNFINISHED_ROOMS = 'rooms-unfinished';
export const FINISHED_ROOMS = 'rooms-finished';
export const LOBBY_ROOMS = 'rooms-listed';
export const QUEUED_ROOMS = 'rooms-queued';
export const ALERTING_ROOMS = 'rooms-alerting';
export const EXPIRING_PRESENCE = 'presence-expiring';

export const unfinishedRoomsOfArena = (arena: string): string => `rooms-of-arena:${arena}`;

/** The indexes of the rooms in which one id or alias holds a seat. */
export const ROOMS_OF = {
  /** Those whose last round is running come first, in the order in which they end. */
  unfinished: (playerId: string): string => `rooms-seated:${playerId}`,
  quick: (playerId: string): string => `rooms-quick:${playerId}`,
  withRematchOffer: (playerId: string): string => `rooms-offered:${playerId}`,
  played: (playerId: string): string => `rooms-played:${playerId}`,
  /** The part of `played` that strangers see. */
  playedInPublic: (playerId: string): string => `rooms-shown:${playerId}`,
  /** The part of `played` in which the opponent is a person too. */
  playedPeople: (playerId: string): string => `rooms-people:${playerId}`,
  aborted: (playerId: string): string => `rooms-aborted:${playerId}`,
  unseen: (playerId: string): string => `rooms-unseen:${playerId}`,
  /** The player holds no seat in these yet. Pending challenges come last, in the order of time. */
  challenged: (playerId: string): string => `rooms-challenged:${playerId}`,
};

/** Added to a time, it puts a rank after every real time. */
const LAST = 1e15;

function ranksForPlayer(room: Room, side: Side, playerId: string): Record<string, number | null> {
  const { result, quick, settings, createdAt } = room;
  if (!isFinished(room)) {
    return {
      [ROOMS_OF.unfinished(playerId)]: result ? runsUntil(room) : LAST + createdAt,
      [ROOMS_OF.quick(playerId)]: quick ? createdAt : null,
    };
  }
  const isPublic = wasPlayed(room) && (settings.public || isRated(room));
  const isAgainstPerson = wasPlayed(room) && room.seats[otherSide(side)]?.kind === 'person';
  return {
    [(wasPlayed(room) ? ROOMS_OF.played : ROOMS_OF.aborted)(playerId)]: endTimeOf(room),
    [ROOMS_OF.playedInPublic(playerId)]: isPublic ? endTimeOf(room) : null,
    [ROOMS_OF.playedPeople(playerId)]: isAgainstPerson ? endTimeOf(room) : null,
    [ROOMS_OF.unseen(playerId)]: room.unseen[side] ? endTimeOf(room) : null,
    [ROOMS_OF.withRematchOffer(playerId)]: offerListedUntil(room),
  };
}

/** A lobby that is too long leaves out the lowest: empty rooms first, and last those where someone waits. */
function lobbyRank({ seats, createdAt }: Room): number {
  const taken = SIDES.filter((side) => seats[side]).length;
  return [0, 2, 1][taken] * LAST + createdAt;
}

export const ROOM: Kind<Room> = {
  name: 'room',
  format: 1,
  schema: roomSchema,
  ranks(room) {
    const { settings, deserted, arena, seats, challenge } = room;
    const whileUnfinished = isFinished(room) ? null : room.createdAt;
    const ranks: Record<string, number | null> = {
      [DUE_ROOMS]: dueTime(room),
      [LOBBY_ROOMS]: settings.public && !deserted && !isFinished(room) ? lobbyRank(room) : null,
      [UNFINISHED_ROOMS]: whileUnfinished,
      [FINISHED_ROOMS]: isFinished(room) ? endTimeOf(room) : null,
      [QUEUED_ROOMS]: queuedSide(room) && room.createdAt,
      [ALERTING_ROOMS]: nextAlertTime(room),
    };
    for (const side of SIDES) {
      const playerId = playerIdOf(seats[side]);
      if (playerId) Object.assign(ranks, ranksForPlayer(room, side, playerId));
    }
    if (challenge?.player)
      ranks[ROOMS_OF.challenged(challenge.player)] = isChallengePending(room) ? room.createdAt : 0;
    if (arena) ranks[unfinishedRoomsOfArena(arena)] = whileUnfinished;
    return ranks;
  },
};

/** It exists from a seat's first edit until the room is finished. */
export const EDIT: Kind<Edit> = { name: 'edit', format: 1, schema: editSchema, disposable: true };

export const editId = (room: string, side: Side): string => `${room}-${side}`;

/** Its id is its room's. A match of release 0.1 or 0.2 gets one when it is first listed. */
export const SUMMARY: Kind<MatchSummary> = {
  name: 'summary',
  format: 1,
  schema: summarySchema,
  disposable: true,
};

/** Its id is a short code. It exists for as long as a room has that code, or an arena or a contest exists. */
export const CODE: Kind<{ room?: string; arena?: string; contest?: string }> = {
  name: 'code',
  format: 1,
  schema: z.object({
    room: z.optional(z.string()),
    arena: z.optional(z.string()),
    contest: z.optional(z.string()),
  }),
  disposable: true,
};

/** Its id is its room's. */
export const PRESENCE: Kind<PresenceRecord> = {
  name: 'presence',
  format: 1,
  schema: presenceSchema,
  // The time is rounded up, so that most writes leave the index alone.
  ranks: ({ writtenAt }) => ({
    [EXPIRING_PRESENCE]: (Math.ceil(writtenAt / PRESENCE_MS) + 1) * PRESENCE_MS,
  }),
  disposable: true,
};

/** A singleton. */
export const HEARTBEATS: Kind<Heartbeats> = {
  name: 'heartbeats',
  format: 1,
  schema: heartbeatsSchema,
  disposable: true,
};

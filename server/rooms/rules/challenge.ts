// A challenge is a room in which the challenger sits as blue, and the orange seat is kept for one player.
import { FORMER_NAME } from '../../../shared/players/names.ts';
import type { Challenge } from '../../../shared/protocol/views.ts';
import { Refusal } from '../../../shared/text/refusal.ts';
import type { Room } from './record.ts';

export function isChallenged({ challenge }: Room, playerIds: readonly string[]): boolean {
  return challenge !== null && playerIds.includes(challenge.player);
}

export function isChallengeOpen({ challenge }: Room): boolean {
  return challenge?.state === 'open';
}

/** Whether it is open, or is accepted and waits for both players to be there. */
export function isChallengePending({ challenge }: Room): boolean {
  return challenge?.state === 'open' || challenge?.state === 'accepted';
}

/** It gives the same room if that is no challenge, or one that has ended already. */
export function withChallengeState(room: Room, state: Challenge['state']): Room {
  const { challenge } = room;
  return challenge && isChallengePending(room)
    ? { ...room, challenge: { ...challenge, state } }
    : room;
}

/** To be called before anyone takes a free seat. In a challenge, only accepting it does. */
export function withChallengeAccepted(room: Room, playerIds: readonly string[]): Room {
  if (!room.challenge) return room;
  if (!isChallengeOpen(room)) throw new Refusal('not-now', { key: 'challenge-over' });
  if (!isChallenged(room, playerIds)) throw new Refusal('seat-taken', { key: 'seat-kept' });
  return withChallengeState(room, 'accepted');
}

/** When an unanswered challenge expires; Infinity for any other room. */
export function challengeExpiry({ challenge }: Room): number {
  return challenge?.state === 'open' ? challenge.expiresAt : Infinity;
}

export function withChallengedRenamed(
  room: Room,
  playerIds: readonly string[],
  name: string,
): Room {
  const { challenge } = room;
  const changes = challenge && isChallenged(room, playerIds) && challenge.name !== name;
  return changes ? { ...room, challenge: { ...challenge, name } } : room;
}

/** A deleted player declines, and the room keeps nothing of them. */
export function withChallengedDeleted(room: Room, playerIds: readonly string[]): Room {
  const { challenge } = withChallengeState(room, 'declined');
  if (!challenge || !isChallenged(room, playerIds)) return room;
  return { ...room, challenge: { ...challenge, player: '', name: FORMER_NAME } };
}

// The changes of a room that need no command.
import { bySide, otherSide, SIDES } from '../../../shared/life/board.ts';
import { resultByEmptyOpening } from '../../../shared/match/result.ts';
import { findSettling, Playback } from '../../../shared/match/round.ts';
import { makeSnapshot } from '../../../shared/protocol/frames.ts';
import { roundEndTime } from '../../../shared/protocol/round-stream.ts';
import { leaverOf, withDesertion } from './absence.ts';
import { challengeExpiry, withChallengeState } from './challenge.ts';
import { mustWaitForBot, withFallbackDrafts } from './drafts.ts';
import { endEarly, withResult, withResultSeen } from './ending.ts';
import { goneSince, type RoomContext } from './presence.ts';
import { clearedDraft, closingPosition, isFinished, isOpening, type Room } from './record.ts';
import { belongsToNobody } from './seats.ts';
import {
  creditDowntime,
  deadlineOf,
  expiryTime,
  openingClock,
  phaseOf,
  startsUnattended,
} from './timeline.ts';

/**
 * Starts the match, reveals a round or finishes the room, as is due. It returns the same object if
 * nothing is, and null if the room is to be removed. It yields while it simulates a round.
 */
export function* applyDueChanges(
  stored: Room,
  context: RoomContext,
  newSeed: () => number,
): Generator<void, Room | null> {
  if (belongsToNobody(stored)) return null;
  const { now, presence } = context;
  let room = creditDowntime(stored, context);
  const here = SIDES.filter((side) => room.seats[side] && goneSince(room, presence, side) === null);

  if (now >= (expiryTime(room) ?? Infinity)) {
    if (here.every((side) => room.seats[side]?.bot) && !room.clock) return null;
    room = { ...room, touchedAt: now };
  }
  if (now >= challengeExpiry(room)) room = withChallengeState(room, 'expired');
  if (startsUnattended(room) || (!room.started && here.length === SIDES.length)) {
    const clock = openingClock(room, context);
    room = withFallbackDrafts({ ...room, started: true, clock, challenge: null }, newSeed);
  }
  if (phaseOf(room, now) === 'placing' && isPlacingOver(room, now)) {
    const leaver = leaverOf(room, context);
    if (leaver) room = endEarly(room, otherSide(leaver), 'forfeit');
    else if (!mustWaitForBot(room)) room = yield* reveal(room, context, newSeed);
  }
  if (!isFinished(room) && phaseOf(room, now) === 'finished') room = finish(room, now);
  return withDesertion(withResultSeen(room, here), presence, now);
}

/** An arena shows its own results, and a program needs no reminder. */
function finish(room: Room, now: number): Room {
  const unseen = bySide((side) => {
    const seat = room.seats[side];
    return seat?.kind === 'person' && !seat.program && room.arena === null;
  });
  return { ...room, code: null, endedAt: now, unseen };
}

function isPlacingOver(room: Room, now: number): boolean {
  const { blue, orange } = room.drafts;
  return (blue.locked && orange.locked) || now >= (deadlineOf(room) ?? Infinity);
}

function* reveal(room: Room, context: RoomContext, newSeed: () => number): Generator<void, Room> {
  const { settings, rounds } = room;
  const seed = newSeed();
  const placements = bySide((side) => room.drafts[side].cells);
  const unplayed = isOpening(room) ? resultByEmptyOpening(placements) : null;
  if (unplayed) return withResult(room, unplayed);

  const playback = new Playback(settings).reveal(closingPosition(room), placements, seed);
  const opening = makeSnapshot(playback);
  const settled = yield* findSettling(playback);
  const round = { placements, seed, revealedAt: context.now, settled };
  const revealed: Room = {
    ...room,
    rounds: [...rounds, round],
    waitedUntil: bySide((side) =>
      room.drafts[side].locked ? roundEndTime(settings, round) : room.waitedUntil[side],
    ),
    latest: { opening, closing: makeSnapshot(playback) },
  };
  if (playback.result) return withResult(revealed, playback.result);
  const drafts = bySide((side) => clearedDraft(room, side));
  return withFallbackDrafts(
    { ...revealed, drafts, clock: openingClock(revealed, context) },
    newSeed,
  );
}

import { bySide, otherSide, SIDES } from '../../shared/life/board.ts';
import { resultByEmptyOpening } from '../../shared/match/result.ts';
import { findSettling, Playback } from '../../shared/match/round.ts';
import { makeSnapshot } from '../../shared/protocol/frames.ts';
import { withQuickDrafts } from './bots.ts';
import { concede, finish } from './ending.ts';
import { isForsaken } from './forgetting.ts';
import { withDesertion } from './listing.ts';
import { creditDowntime, openingClock } from './placing-clock.ts';
import { goneSince, type Moment } from './presence.ts';
import { clearedDraft, closingPosition, type RoomRecord } from './record.ts';
import { leaverOf } from './stalling.ts';
import { dropTime, endTime, phaseOf, startsUnattended } from './timeline.ts';

/**
 * Makes the changes that need no command: starts the clock, reveals a round, frees the short code.
 * Returns the same object if nothing is due, and null if the room is to be dropped. It yields
 * while it simulates a round.
 */
export function* catchUp(
  stored: RoomRecord,
  moment: Moment,
  newSeed: () => number,
): Generator<void, RoomRecord | null> {
  if (isForsaken(stored)) return null;
  const { now, presence } = moment;
  let record = creditDowntime(stored, moment);
  const here = SIDES.filter(
    (side) => record.seats[side] && goneSince(record, presence, side) === null,
  );

  if (now >= (dropTime(record) ?? Infinity)) {
    if (here.every((side) => record.seats[side]?.bot) && !record.clock) return null;
    record = { ...record, touchedAt: now };
  }
  if (startsUnattended(record) || (!record.started && here.length === SIDES.length)) {
    record = withQuickDrafts(
      { ...record, started: true, clock: openingClock(record, moment) },
      newSeed,
    );
  }
  if (phaseOf(record, now) === 'placing' && placingIsOver(record, now)) {
    const leaver = leaverOf(record, moment);
    record = leaver
      ? concede(record, otherSide(leaver), 'forfeit')
      : yield* reveal(record, moment, newSeed());
    if (!record.result) record = withQuickDrafts(record, newSeed);
  }
  if (record.code && phaseOf(record, now) === 'finished')
    record = { ...record, code: null, endedAt: now };
  return withDesertion(record, presence, now);
}

function placingIsOver({ drafts, clock }: RoomRecord, now: number): boolean {
  return (drafts.blue.locked && drafts.orange.locked) || (clock !== null && now >= clock.deadline);
}

function* reveal(record: RoomRecord, moment: Moment, seed: number): Generator<void, RoomRecord> {
  const { settings, rounds } = record;
  const placements = bySide((side) => record.drafts[side].cells);
  const unplayed = rounds.length === 0 ? resultByEmptyOpening(placements) : null;
  if (unplayed) return finish(record, unplayed);

  const playback = new Playback(settings).reveal(closingPosition(record), placements, seed);
  const opening = makeSnapshot(playback);
  const settled = yield* findSettling(playback);
  const round = { placements, seed, revealedAt: moment.now, settled };
  const revealed: RoomRecord = {
    ...record,
    rounds: [...rounds, round],
    waitedUntil: bySide((side) =>
      record.drafts[side].locked ? endTime(settings, round) : record.waitedUntil[side],
    ),
    latest: { opening, closing: makeSnapshot(playback) },
  };
  if (playback.result) return finish(revealed, playback.result);
  return {
    ...revealed,
    drafts: bySide((side) => clearedDraft(record, side)),
    clock: openingClock(revealed, moment),
  };
}

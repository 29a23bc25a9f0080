// Saving drafts, for people and for bots.
import { quickDraft } from '../../../shared/bots/search.ts';
import { type BySide, type Cell, otherSide, type Side, SIDES } from '../../../shared/life/board.ts';
import { seededRandom } from '../../../shared/life/random.ts';
import { makeTurn, placementFault, type Turn } from '../../../shared/match/placement.ts';
import { areTestRunsFree, MOST_TEST_RUNS } from '../../../shared/match/test-runs.ts';
import { sameCells } from '../../../shared/patterns/shape.ts';
import type { DraftCommand, TestCommand } from '../../../shared/protocol/commands.ts';
import { Refusal } from '../../../shared/text/refusal.ts';
import { closingPosition, isRated, lookAheadRulesOf, type Room, withDraft } from './record.ts';
import { botMoveTime, phaseOf } from './timeline.ts';

/** If the server that took on a bot's move has not made it by then, another may. */
const LEASE_MS = 15_000;

/** A memo, keyed by an object that stays the same from one edit of a draft to the next. */
const turns = new WeakMap<object, Partial<BySide<Turn>>>();

/** What a side may know when it places. It holds no draft. */
export function turnFor(room: Room, side: Side): Turn {
  const key = room.latest ?? room.settings;
  const known = turns.get(key) ?? {};
  turns.set(key, known);
  const position = (known.blue ?? known.orange)?.position ?? closingPosition(room);
  return (known[side] ??= makeTurn(room.settings, position, side));
}

function requireOpenRound(room: Room, round: number, now: number): void {
  const phase = phaseOf(room, now);
  if (phase === 'finished') throw new Refusal('not-now', { key: 'match-over' });
  if (phase === 'running' || round !== room.rounds.length + 1)
    throw new Refusal('not-now', { key: 'round-not-open', round });
}

function requireLegal(turn: Turn, cells: readonly Cell[]): void {
  const fault = placementFault(turn, cells);
  if (fault) throw new Refusal('illegal-cells', fault);
}

/** It is idempotent: a command that was already saved succeeds again, and changes nothing. */
export function saveDraft(room: Room, side: Side, command: DraftCommand, now: number): Room {
  const { round, revision, cells, locked } = command;
  const revealed = room.rounds.at(round - 1);
  if (revealed) {
    if (sameCells(revealed.placements[side], cells)) return room;
    throw new Refusal('not-now', { key: 'round-revealed', round });
  }
  requireOpenRound(room, round, now);

  const draft = room.drafts[side];
  if (draft.locked === locked && sameCells(draft.cells, cells)) return room;
  if (revision !== draft.revision) throw new Refusal('stale', { key: 'draft-stale' });
  requireLegal(turnFor(room, side), cells);
  return withDraft(room, side, { cells, locked, revision: revision + 1 });
}

/** Notes that a side has now taken so many test runs in a round. The count never goes down. */
export function countTestRun(room: Room, side: Side, command: TestCommand, now: number): Room {
  const { round, used, cells } = command;
  if (round <= room.rounds.length) return room;
  requireOpenRound(room, round, now);
  const { testRunsUsed, tested } = room.drafts[side];
  if (used <= testRunsUsed) {
    // Two devices that test different drafts at one moment must not share a run.
    if (!cells || tested.some((each) => sameCells(each, cells))) return room;
    throw new Refusal('stale', { key: 'test-run-stale' });
  }
  const turn = turnFor(room, side);
  const { testRuns: max } = lookAheadRulesOf(room);
  if (max !== null && used > max && !areTestRunsFree(turn.position))
    throw new Refusal('not-now', { key: 'no-test-runs-left', max });
  if (cells) requireLegal(turn, cells);
  const listed = cells ? [...tested, cells].slice(-MOST_TEST_RUNS) : tested;
  return withDraft(room, side, { testRunsUsed: used, tested: listed });
}

/** Gives each bot a random legal draft at once, which is played if the clock runs out before it has moved. */
export function withFallbackDrafts(room: Room, newSeed: () => number): Room {
  return SIDES.filter((side) => room.seats[side]?.bot).reduce(
    (next, side) =>
      withDraft(next, side, { cells: quickDraft(turnFor(room, side), seededRandom(newSeed())) }),
    room,
  );
}

/** A rated match never uses the fallback draft, as its player is rated against the bot's real strength. */
export function mustWaitForBot(room: Room): boolean {
  return isRated(room) && SIDES.some((side) => room.seats[side]?.bot && !room.drafts[side].locked);
}

/** The sides with a bot whose move no server has taken on. */
export function botsToMove(room: Room, now: number): Side[] {
  return SIDES.filter((side) => botMoveTime(room, side) <= now);
}

export function takeBotLease(room: Room, side: Side, now: number): Room {
  return withDraft(room, side, { leasedUntil: now + LEASE_MS });
}

export function isBotMoveWanted(room: Room, side: Side, round: number): boolean {
  return !room.result && room.rounds.length + 1 === round && !room.drafts[side].locked;
}

/** Whether a person has locked in or run out of time, and so waits only for the bot on this side. */
export function isBotAwaited({ seats, drafts, clock }: Room, side: Side, now: number): boolean {
  const other = otherSide(side);
  return !seats[other]?.bot && (drafts[other].locked || now >= (clock?.deadline ?? Infinity));
}

/** A move that comes after its round is dropped. */
export function lockBotDraft(room: Room, side: Side, round: number, cells: readonly Cell[]): Room {
  return isBotMoveWanted(room, side, round) ? withDraft(room, side, { cells, locked: true }) : room;
}

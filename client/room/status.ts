// What a room's page says, as pure functions of its view.
import { LADDER, type Level, levelNumber } from '../../shared/bots/bot.ts';
import { type BySide, otherSide, type Side, SIDES } from '../../shared/life/board.ts';
import { clashesOf, type Turn } from '../../shared/match/placement.ts';
import type { Position } from '../../shared/match/position.ts';
import { headlineOf } from '../../shared/match/result-messages.ts';
import { lastGeneration } from '../../shared/match/settings.ts';
import { shownName } from '../../shared/players/shown-names.ts';
import {
  type Challenge,
  type FinishedView,
  isHurried,
  type PlacingView,
  type RunningView,
  type SeatView,
  type View,
  type WaitingView,
} from '../../shared/protocol/views.ts';
import { seatNames } from '../match/labels.ts';
import { stampsFor } from '../placing/stamps.ts';
import { areaOf, type PlacingState, toolStatus } from '../placing/status.ts';
import type { RoomMessage } from './sentences.ts';

/** Presence lags by up to a second, and a reload should not count as being away. */
const AWAY_AFTER_MS = 2500;

/** The line that says what is happening and what to do next. `placing` is set while the viewer places. */
export function roomStatus(
  view: View,
  position: Position,
  placing: PlacingState | null,
): RoomMessage[] {
  switch (view.phase) {
    case 'waiting':
    case 'placing':
      return placing ? playerStatus(view, placing) : [spectatorStatus(view)];
    case 'running':
      return runningStatus(view, position);
    case 'finished':
      // The result card says who won.
      return [{ key: 'match-over' }];
  }
}

function spectatorStatus(view: WaitingView | PlacingView): RoomMessage {
  const names = roomNames(view);
  if (openChallengeIn(view)) return { key: 'challenge-unanswered', name: names.orange };
  if (SIDES.some((side) => !view.seats[side])) return { key: 'seat-free' };
  if (view.phase === 'waiting') return { key: 'awaiting-players' };
  const placing = SIDES.filter((side) => !view.seats[side]?.locked);
  return placing.length === 1
    ? { key: 'awaiting-lock', name: names[placing[0]] }
    : { key: 'both-placing' };
}

function playerStatus(view: WaitingView | PlacingView, placing: PlacingState): RoomMessage[] {
  const { turn, lock } = placing;
  const toolMessage = toolStatus(placing);
  if (toolMessage && (placing.preview || lock === 'open')) return [toolMessage];
  if (lock === 'locked') return [lockedStatus(view, otherSide(turn.side))];
  if (lock !== 'open') return [{ key: lock }];

  const opponent = view.seats[otherSide(turn.side)];
  const name = roomNames(view)[otherSide(turn.side)];
  const task = taskOf(placing);
  if (openChallengeIn(view)) return [{ key: 'challenged', name }, task];
  if (!opponent) return [{ key: isSearching(view) ? 'searching' : 'invite' }, task];
  if (view.phase === 'waiting' && !opponent.bot) return [{ key: 'clock-awaits', name }, task];
  if (opponent.locked && !opponent.bot) return [{ key: 'opponent-locked', name }, task];
  if (view.round > 1 || placing.cells.length > 0) return [task];
  return view.rated ? [{ key: 'rated-match' }, ...firstTask(turn)] : firstTask(turn);
}

/** Whether the room is looking for a stranger by quick match. */
export function isSearching(view: View): boolean {
  return view.phase === 'waiting' && view.quick;
}

export function openChallengeIn(view: View): Challenge | null {
  return view.phase === 'waiting' && view.challenge?.state === 'open' ? view.challenge : null;
}

/** The names to show in a room. The seat that is kept for a challenged player goes by their name. */
export function roomNames(view: View): BySide<string> {
  const challenge = openChallengeIn(view);
  return { ...seatNames(view), ...(challenge && { orange: shownName(challenge.name) }) };
}

function lockedStatus(view: WaitingView | PlacingView, opponent: Side): RoomMessage {
  const [seat, name] = [view.seats[opponent], roomNames(view)[opponent]];
  if (!seat && isSearching(view)) return { key: 'locked-searching' };
  if (openChallengeIn(view)) return { key: 'locked-challenge', name };
  if (view.phase === 'waiting' && view.expiresAt)
    return { key: 'locked-invite-by-days', time: view.expiresAt };
  if (!seat) return { key: 'locked-invite' };
  if (!seat.bot && view.days) return { key: 'locked-by-days', name };
  return {
    key: view.phase === 'waiting' ? 'locked-awaiting-arrival' : 'locked-awaiting-move',
    name,
  };
}

/** The task at a match's beginning, where a newcomer needs the goal too. */
function firstTask(turn: Turn): RoomMessage[] {
  const { settings, budget, side } = turn;
  const onEmptyBoard = stampsFor(turn).length > 0 ? 'first-stamp-or-draw' : 'first-draw';
  const key = areaOf(turn) === 'zone' ? onEmptyBoard : 'place-in-outline';
  return [{ key: `goal-${settings.scoring}` }, { key, budget, side }];
}

function taskOf({ turn, cells, stamp, isDying, lookAhead }: PlacingState): RoomMessage {
  const { budget, side } = turn;
  if (isDying) {
    const suggested = stampsFor(turn).at(0);
    return suggested ? { key: 'dying-try-stamp', name: suggested.name } : { key: 'dying-bunch-up' };
  }
  if (cells.length < budget && !stamp) return { key: `place-in-${areaOf(turn)}`, budget, side };
  return { key: lookAhead ? `check-by-${lookAhead}` : 'lock-when-ready' };
}

export function isAtReveal(view: RunningView, position: Position): boolean {
  return position.generation === lastGeneration(view.settings, view.round - 1);
}

function runningStatus(view: RunningView, position: Position): RoomMessage[] {
  const { settings, settled, round } = view;
  if (settled)
    return [
      { key: `round-${settled.kind}`, period: settled.period },
      { key: 'jumping', generation: lastGeneration(settings, round) },
    ];
  if (!isAtReveal(view, position))
    return [{ key: `running-${settings.scoring}`, generation: lastGeneration(settings) }];
  const count = clashesOf(view.placements).length;
  return [count > 0 ? { key: 'revealed-clashes', count } : { key: 'revealed' }];
}

/** The tab's title, which tells someone who is looking elsewhere what has happened. */
export function roomTitle(view: View): RoomMessage {
  const names = roomNames(view);
  if (view.phase === 'finished') return headlineOf(view.result, names, view.you);
  if (!view.you || view.phase === 'running') return { key: 'pairing', ...names };
  const [opponent, name] = [view.seats[otherSide(view.you)], names[otherSide(view.you)]];
  if (view.phase === 'waiting' && view.challenge) return { key: 'title-waiting', name };
  if (!opponent) return { key: 'title-no-opponent' };
  if (view.seats[view.you]?.locked) return { key: 'title-waiting', name };
  if (isHurried(view)) return { key: 'title-hurried' };
  return view.round === 1 && !opponent.bot ? { key: 'title-joined', name } : { key: 'title-place' };
}

/** `now`, here and below, is the server's time. */
export function isAway(seat: SeatView | null, now: number): boolean {
  const since = seat?.goneSince ?? null;
  return since !== null && now - since > AWAY_AFTER_MS;
}

/** The word beside a seat's name, if there is one. */
export function seatStatus(view: View, side: Side, now: number): RoomMessage | null {
  const seat = view.seats[side];
  if (!seat) return { key: openChallengeIn(view) ? 'seat-challenged' : 'seat-empty' };
  if (seat.deleted) return null;
  if (side === view.you) return { key: 'seat-you' };
  if (view.phase === 'finished' && !view.you) return null;
  if (seat.bot) return view.phase === 'placing' && !seat.locked ? { key: 'seat-thinking' } : null;
  if (isAway(seat, now)) return view.days ? null : { key: 'seat-away' };
  return { key: seat.program ? 'seat-program' : 'seat-here' };
}

/** Why a player cannot yet claim the win from an absent opponent; null if they can. */
export function claimObstacle(claimAt: number, isLocked: boolean, now: number): RoomMessage | null {
  const ms = claimAt - now;
  if (ms > 0) return { key: isLocked ? 'can-claim-in' : 'lock-to-claim-in', ms };
  return isLocked ? null : { key: 'lock-to-claim' };
}

/** Whether there is a running score to show. A single finished match is not yet a series. */
export function isSeries({ arena, phase, series }: View): boolean {
  const played = series.blue + series.orange + series.draws;
  return !arena && played > (phase === 'finished' ? 1 : 0);
}

/** The level above the one that the viewer has just beaten; null if there is none to offer. */
export function levelAfter({ you, result, seats, arena, start }: FinishedView): Level | null {
  const counts = !arena && start !== 'position';
  const beaten = you && result.winner === you && counts && seats[otherSide(you)]?.bot;
  return (beaten && LADDER.at(levelNumber(beaten))) || null;
}

import { otherSide, SIDES } from '../../shared/life/board.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { clashesOf, type Turn } from '../../shared/match/placement.ts';
import type { Position } from '../../shared/match/position.ts';
import { describeResult } from '../../shared/match/result.ts';
import { describeSettling } from '../../shared/match/round.ts';
import { lastGeneration } from '../../shared/match/settings.ts';
import {
  namesOf,
  type PlacingView,
  type RunningView,
  type View,
  type WaitingView,
} from '../../shared/protocol/views.ts';
import { counted } from '../../shared/text/words.ts';
import { showsForecast } from '../placing/draft-forecast.ts';
import type { DraftEditor } from '../placing/editor.ts';
import { stampsFor } from '../placing/stamps.ts';
import { placingTask, toolStatus, whereOf } from '../placing/status.ts';
import { isAtReveal } from './scene.ts';

/** The one line that says what is happening and what to do next. */
export function statusOf(view: View, position: Position, editor: DraftEditor | null): string {
  const names = namesOf(view);
  switch (view.phase) {
    case 'waiting':
    case 'placing':
      return editor ? playerStatus(view, editor) : spectatorStatus(view);
    case 'running':
      return runningStatus(view, position);
    case 'finished':
      return describeResult(view.result, view.settings, names);
  }
}

function spectatorStatus(view: WaitingView | PlacingView): string {
  if (SIDES.some((side) => !view.seats[side])) return 'A seat is free: play, or stay and watch.';
  if (view.phase === 'waiting') return 'The match starts when both players are here.';
  const placing = SIDES.filter((side) => !view.seats[side]?.locked);
  if (placing.length === 1) return `Waiting for ${namesOf(view)[placing[0]]} to lock in.`;
  return 'Both players are placing their cells in secret.';
}

function playerStatus(view: WaitingView | PlacingView, editor: DraftEditor): string {
  const { side } = editor.turn;
  const ofTool = toolStatus(editor);
  if (ofTool && (editor.preview.showing.value || editor.owner.lock.value === 'open')) return ofTool;

  const opponent = view.seats[otherSide(side)];
  const seeking = view.phase === 'waiting' && view.quick;
  const name = namesOf(view)[otherSide(side)];
  const lock = editor.owner.lock.value;
  if (lock === 'locking') return 'Locking in…';
  if (lock === 'unlocking') return 'Unlocking…';
  if (lock === 'locked') {
    if (!opponent && seeking) return 'Locked in. Looking for an opponent…';
    if (opponent && !opponent.bot && view.days)
      return `Locked in. You can go: the round runs once ${name} has moved.`;
    if (!opponent && view.days) return 'Locked in. Send the invite, and come back when you like.';
    if (!opponent) return 'Locked in. Send the invite: the match starts when your friend is ready.';
    return `Locked in. Waiting for ${name}${view.phase === 'waiting' ? ' to arrive' : ''}.`;
  }
  const task = taskOf(editor);
  if (!opponent) return `${seeking ? 'Looking for an opponent' : 'Invite a friend'}. ${task}`;
  if (view.phase === 'waiting' && !opponent.bot)
    return `The clock starts when ${name} is here. ${task}`;
  if (opponent.locked && !opponent.bot) return `${name} has locked in. ${task}`;
  return view.round === 1 && editor.cells.length === 0 ? firstTask(editor.turn) : task;
}

/** For a newcomer, who needs the goal too. */
function firstTask(turn: Turn): string {
  const goal =
    turn.settings.scoring === 'territory'
      ? 'To win, spread over more squares'
      : 'To win, end with more cells';
  const how = stampsFor(turn).length > 0 ? 'Stamp or draw' : 'Draw';
  return `${goal}. ${how} up to ${counted(turn.budget, 'cell')} ${whereOf(turn)}, then lock in.`;
}

function taskOf({ turn, left, tools, dying, forecast }: DraftEditor): string {
  const stamp = stampsFor(turn).at(0);
  if (dying.value)
    return `These cells would die out at once. ${stamp ? `Try the ${stamp.name} stamp` : 'Bunch them up'}.`;
  if (left === 0 || tools.stamp) {
    if (forecast && showsForecast.value)
      return 'Press a stamp to move it and raise the forecast, or lock in.';
    return canRunEngine() ? 'Try a test run, then lock in.' : 'Lock in when you are ready.';
  }
  return `${placingTask(turn)}, then lock in.`;
}

function runningStatus(view: RunningView, position: Position): string {
  const { settings, settled, round } = view;
  if (settled)
    return `${describeSettling(settled)}. Jumping to generation ${lastGeneration(settings, round)}.`;
  if (isAtReveal(view, position)) {
    const clashes = clashesOf(view.placements).length;
    return clashes > 0
      ? `Revealed! Both chose ${counted(clashes, 'square')}, left empty.`
      : 'Revealed! Here is what both sides placed.';
  }
  const goal =
    settings.scoring === 'territory'
      ? 'The side with more territory'
      : 'The side with more live cells';
  return `${goal} at generation ${lastGeneration(settings)} wins.`;
}

import { useLayoutEffect, useRef } from 'preact/hooks';
import { otherSide } from '../../shared/life/board.ts';
import { resultHeadline } from '../../shared/match/result.ts';
import { isHurried, namesOf, type View } from '../../shared/protocol/views.ts';
import { playSound, type Sound } from '../browser/sounds.ts';
import { useTitle } from '../page/title.ts';

export function pairingOf(view: View): string {
  const { blue, orange } = namesOf(view);
  return `${blue} against ${orange}`;
}

/** A dot leads the title while the player is wanted. */
function titleOf(view: View): string {
  const names = namesOf(view);
  if (view.phase === 'finished') return resultHeadline(view.result, names);
  if (!view.you || view.phase === 'running') return pairingOf(view);
  const opponent = otherSide(view.you);
  const seat = view.seats[opponent];
  if (!seat) return 'Waiting for an opponent';
  if (view.seats[view.you]?.locked) return `Waiting for ${names[opponent]}`;
  if (isHurried(view)) return '● A clock has been started: place your cells';
  return view.round === 1 && !seat.bot
    ? `● ${names[opponent]} has joined: place your cells`
    : '● Place your cells';
}

function soundOf(before: View, view: View): Sound | null {
  const moved = before.phase !== view.phase || before.round !== view.round;
  if (moved && view.phase === 'running') return 'reveal';
  if (moved && view.phase === 'finished')
    return view.you && view.result.winner === view.you ? 'won' : 'ended';
  if (!view.you) return null;
  const opponent = otherSide(view.you);
  if (!before.seats[opponent] && view.seats[opponent]) return 'joined';
  if (isHurried(view) && !isHurried(before) && !view.seats[view.you]?.locked) return 'hurry';
  return moved && view.phase === 'placing' && view.round > 1 ? 'turn' : null;
}

/** Tells someone who is looking elsewhere what has happened, by the tab's title and a sound. */
export function useTitleAndSounds(view: View): void {
  const before = useRef(view);
  useTitle(titleOf(view));
  useLayoutEffect(() => {
    const sound = soundOf(before.current, view);
    before.current = view;
    if (sound) playSound(sound);
  }, [view]);
}

import { useLayoutEffect, useRef } from 'preact/hooks';
import { otherSide } from '../../shared/life/board.ts';
import { isHurried, type View } from '../../shared/protocol/views.ts';
import { playSound, type Sound } from '../browser/sounds.ts';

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

/** Plays a sound for each change of the view that a player who is looking elsewhere should hear. */
export function useRoomSounds(view: View): void {
  const before = useRef(view);
  useLayoutEffect(() => {
    const sound = soundOf(before.current, view);
    before.current = view;
    if (sound) playSound(sound);
  }, [view]);
}

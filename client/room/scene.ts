import { type Side, SIDES } from '../../shared/life/board.ts';
import { isUntouched, type Position } from '../../shared/match/position.ts';
import { homeZone } from '../../shared/match/settings.ts';
import { isDrafting, type View } from '../../shared/protocol/views.ts';
import type { Scene } from '../board/scene.ts';
import { matchScene } from '../match/scene.ts';
import { roomText } from './sentences.ts';
import { isAtReveal } from './status.ts';

function zoneCaption({ seats }: View, side: Side): string {
  const seat = seats[side];
  if (!seat) return roomText({ key: 'zone-empty' });
  return roomText({ key: seat.locked ? 'zone-locked' : 'zone-placing' });
}

/** The board as anyone in the room may see it. */
export function publicScene(view: View, position: Position): Scene {
  const { settings } = view;
  const placements =
    view.phase === 'running' && isAtReveal(view, position) ? view.placements : null;
  const scene = matchScene(settings, position, placements, settings.speed);
  if (!isDrafting(view)) return { ...scene, running: view.phase === 'running' && !placements };
  const hidden = isUntouched(position) ? SIDES.filter((side) => side !== view.you) : [];
  const captions = hidden.map((side) => ({
    box: homeZone(settings, side),
    text: zoneCaption(view, side),
  }));
  return { ...scene, captions };
}

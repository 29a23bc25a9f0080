import { useEffect, useRef } from 'preact/hooks';
import * as z from 'zod/mini';
import type { View } from '../../shared/protocol/views.ts';
import { storedValue } from '../browser/storage.ts';
import type { DraftEditor } from '../placing/editor.ts';
import type { ReplayPlayback } from '../replay/playback.ts';

const MAX_LENGTH = 100;

/** The rounds that this browser has shown, each as "ROOM_ID ROUND". */
const seen = storedValue('seen-rounds', z.array(z.string()));

/** Returns true if the round had not been seen before. */
function markSeen(id: string, round: number): boolean {
  const [all, mark] = [seen.read() ?? [], `${id} ${round}`];
  if (all.includes(mark)) return false;
  seen.write([mark, ...all.slice(0, MAX_LENGTH)]);
  return true;
}

/** In a match by days, plays the round that ran while the player was away. */
export function useMissedRound(
  view: View,
  editor: DraftEditor | null,
  replay: ReplayPlayback | null,
): void {
  const { id, days, you, phase, round } = view;
  const applies = days !== null && you !== null;
  const watched = useRef(0);
  if (phase === 'running') watched.current = round;
  useEffect(() => {
    // A player who has begun to place must have seen the round on another device.
    const hasBegun = editor && (editor.locked || editor.cells.length > 0);
    const isNew = applies && editor && round > 1 && markSeen(id, round - 1);
    if (isNew && !hasBegun && watched.current !== round - 1) editor.preview.toggleRecap();
  }, [editor]);
  useEffect(() => {
    const isNew = applies && replay && markSeen(id, round);
    if (!isNew || watched.current === round || !replay.atEnd) return;
    replay.seek(replay.positions.findIndex((position) => position.round === round));
    replay.toggle();
  }, [replay]);
}

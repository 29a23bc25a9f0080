import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { wakeOf } from '../../shared/analysis/wake.ts';
import { type Cell, makeBoard } from '../../shared/life/board.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { liveBox } from '../../shared/life/runs.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { centredOn } from '../../shared/patterns/shape.ts';
import { Thumbnail } from '../board/CellIcons.tsx';
import { pathOf } from '../board/MiniBoard.tsx';

/** A picture's wake grows on a board of its own, and for no longer than a default Duel. */
const OPEN_BOARD = { width: 64, height: 64, edges: 'dead' } as const;
const MOST_GENERATIONS = 200;

/** A picture spans at least this many squares, so that the wakes of a Campaign's round share one scale. */
const MIN_SPAN = 22;

interface Props {
  readonly turn: Turn;
  readonly cells: readonly Cell[];
}

/** A stamp's cells, and beside them its wake in small. */
export function StampPicture({ turn, cells }: Props): JSX.Element {
  return (
    <span class="stamp-picture">
      <Thumbnail side={turn.side} cells={cells} />
      {canRunEngine() && <SmallWake turn={turn} cells={cells} />}
    </span>
  );
}

function SmallWake({ turn, cells }: Props): JSX.Element {
  return useMemo(() => {
    const generations = Math.min(turn.settings.generations, MOST_GENERATIONS);
    const settings = { ...turn.settings, ...OPEN_BOARD, generations };
    const centred = centredOn(cells, [OPEN_BOARD.width / 2, OPEN_BOARD.height / 2]);
    const { land } = wakeOf({ ...turn, settings }, centred);
    const { x, y, width, height } = liveBox(land);
    const span = Math.max(width, height, MIN_SPAN);
    const viewBox = [x - (span - width) / 2, y - (span - height) / 2, span, span].join(' ');
    return (
      <svg class={`wake ${turn.side}`} viewBox={viewBox} aria-hidden="true">
        <path d={pathOf(land, turn.side)} fill-opacity={0.55} />
        <path d={pathOf(makeBoard(settings, { [turn.side]: centred }), turn.side)} />
      </svg>
    );
  }, [turn, String(cells)]);
}

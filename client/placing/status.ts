import { type Cell, countCells, type Side } from '../../shared/life/board.ts';
import { placementFault, type Turn } from '../../shared/match/placement.ts';
import { isUntouched } from '../../shared/match/position.ts';
import type { Stamp } from '../../shared/patterns/stamps.ts';
import type { LockState } from '../../shared/protocol/draft-sync.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import type { PreviewState } from './preview.ts';
import type { PlacingMessage } from './sentences.ts';

/** All that a status line needs to know of a player who is placing. */
export interface PlacingState {
  readonly turn: Turn;
  readonly cells: readonly Cell[];
  readonly lock: LockState;
  /** The stamp that the pointer carries, and whether it was picked up from the draft. */
  readonly stamp: Stamp | null;
  readonly isStampLifted: boolean;
  readonly preview: PreviewState | null;
  /** Whether the draft would die out at once. */
  readonly isDying: boolean;
  /** The best way to look ahead that the player has. */
  readonly lookAhead: 'forecast' | 'test-run' | null;
  /** What the draft's test run showed; null if it has had none. */
  readonly gain: number | null;
  /** Null if test runs are free. */
  readonly testRunsLeft: number | null;
}

/**
 * What the status line calls the legal squares: the zone on the empty board, and otherwise the
 * outline.
 */
export function areaOf({ position }: Turn): 'zone' | 'outline' {
  return isUntouched(position) ? 'zone' : 'outline';
}

/** The status of a test run, a recap or a carried stamp; null if there is none of them. */
export function toolStatus(state: PlacingState): PlacingMessage | null {
  const { turn, cells, preview, stamp, gain } = state;
  if (preview?.kind === 'recap') return { key: 'recap', round: turn.round - 1 };
  if (preview) return testRunStatus(preview, turn.side);
  if (stamp && state.isStampLifted) return { key: 'stamp-lifted', name: stamp.name };
  if (gain !== null)
    return { key: state.testRunsLeft === 0 ? 'last-test-gain' : 'test-gain', gain };
  if (!stamp) return null;
  if (cells.length + stamp.cells.length > turn.budget) return null;
  return { key: `stamp-for-${areaOf(turn)}`, name: stamp.name, side: turn.side };
}

function testRunStatus({ position, done }: PreviewState, side: Side): PlacingMessage {
  if (!done) return { key: 'test-running' };
  const live = countCells(position.board)[side];
  const squares = countCells(position.territory)[side];
  return live === 0 ? { key: 'test-died', squares } : { key: 'test-survived', live, squares };
}

/** Why cells may not be played; null if they may. */
export function placementRefusal(turn: Turn, cells: readonly Cell[]): Refusal | null {
  const fault = placementFault(turn, cells);
  return fault && new Refusal('illegal-cells', fault);
}

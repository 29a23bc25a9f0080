import type { RunMode } from './playback.ts';
import type { RunState, Settling } from './worker/protocol.ts';

export function settledMessage({ kind, period, since }: Settling): string {
  const generation = since.toLocaleString('en');
  if (kind === 'dead') return `Everything has died, at generation ${generation}.`;
  if (kind === 'still') return `Nothing changes after generation ${generation}.`;
  return `The board repeats with period ${period.toLocaleString('en')}, from generation ${generation}.`;
}

export function statusOf(
  { generation, counts, settled, edgeReachedAt }: RunState,
  mode: RunMode,
): string {
  if (generation === 0n && counts.blue + counts.orange === 0n)
    return 'Draw some cells, type them, or pick a pattern from the library.';
  if (mode.kind === 'seeking' && Math.abs(Number(mode.target - generation)) > 10)
    return `Going to generation ${mode.target.toLocaleString('en')}…`;
  if (settled) return settledMessage(settled);
  if (edgeReachedAt !== null)
    return `${mode.kind === 'running' ? 'Running' : 'Paused'}. The pattern has met the edge.`;
  if (mode.kind === 'running') return 'Running.';
  return generation === 0n
    ? 'Press Run to see what becomes of it.'
    : 'Paused. If you draw now, this board becomes generation 0.';
}

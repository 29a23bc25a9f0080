import type { Fate, RunState } from '../../solo-worker/messages.ts';
import type { Motion } from './playback.ts';

export function describeFate({ kind, period, since }: Fate): string {
  const generation = since.toLocaleString('en');
  if (kind === 'dead') return `Everything has died, at generation ${generation}.`;
  if (kind === 'still') return `Nothing changes after generation ${generation}.`;
  return `The board repeats with period ${period.toLocaleString('en')}, from generation ${generation}.`;
}

export function statusOf(
  { generation, counts, fate, edgeReachedAt }: RunState,
  motion: Motion,
): string {
  if (generation === 0n && counts.blue + counts.orange === 0n)
    return 'Draw some cells, type them, or pick a pattern from the library.';
  if (motion.kind === 'seeking' && Math.abs(Number(motion.target - generation)) > 10)
    return `Going to generation ${motion.target.toLocaleString('en')}…`;
  if (fate) return describeFate(fate);
  if (edgeReachedAt !== null)
    return `${motion.kind === 'running' ? 'Running' : 'Paused'}. The pattern has met the edge.`;
  if (motion.kind === 'running') return 'Running.';
  return generation === 0n
    ? 'Press Run to see what becomes of it.'
    : 'Paused. If you draw now, this board becomes generation 0.';
}

import type { RunMode } from './playback.ts';
import type { SoloMessage } from './sentences.ts';
import type { RunState, Settling } from './worker/protocol.ts';

export function settledStatus({ kind, period, since }: Settling): SoloMessage {
  return { key: `settled-${kind}`, period, generation: since };
}

export function runStatus(
  { generation, counts, settled, edgeReachedAt }: RunState,
  mode: RunMode,
): SoloMessage {
  if (generation === 0n && counts.blue + counts.orange === 0n) return { key: 'board-blank' };
  if (mode.kind === 'seeking' && Math.abs(Number(mode.target - generation)) > 10)
    return { key: 'seeking', generation: mode.target };
  if (settled) return settledStatus(settled);
  if (edgeReachedAt !== null)
    return { key: mode.kind === 'running' ? 'running-at-edge' : 'paused-at-edge' };
  if (mode.kind === 'running') return { key: 'running' };
  return { key: generation === 0n ? 'ready-to-run' : 'paused' };
}

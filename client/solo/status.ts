import type { Identification } from '../../shared/patterns/identify.ts';
import type { RunMode } from './playback.ts';
import { DIRECTIONS, type SoloMessage } from './sentences.ts';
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

export function identificationStatus(found: Identification): SoloMessage[] {
  const { kind, apgcode, tried: generations = 0 } = found;
  if (kind === 'other') {
    if (!found.died) return [{ key: 'unidentified', generations }];
    return [generations === 0 ? { key: 'no-cells' } : { key: 'dies-out', generations }];
  }
  const direction = DIRECTIONS[Math.sign(found.dy ?? 0) + 1][Math.sign(found.dx ?? 0) + 1];
  const key = kind === 'still life' ? 'is-still-life' : (`is-${kind}` as const);
  const what: SoloMessage = { key, period: found.period ?? 1, direction, speed: found.speed ?? '' };
  return apgcode ? [what, { key: 'apgcode', apgcode }] : [what];
}

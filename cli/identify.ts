import { layOut } from '../shared/formats/layout.ts';
import { planeOfPattern } from '../shared/formats/planes.ts';
import { type Identification, identify as search } from '../shared/identify/identify.ts';
import type { Count } from '../shared/identify/objects.ts';
import { describeIdentification } from '../shared/identify/sentences.ts';
import { bySide } from '../shared/life/board.ts';
import { planeOfBoard } from '../shared/plane/boards.ts';
import { DEFAULT_MEGABYTES, resetPlanes } from '../shared/plane/nodes.ts';
import { EMPTY_PLANE } from '../shared/plane/plane.ts';
import { readPatternFile, withFileName } from './files.ts';
import { startProgress } from './progress.ts';

export interface IdentifyOptions {
  readonly json?: boolean;
}

/** By apgcode, whatever the colour. */
function countsOf(census: readonly Count[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { apgcode, count } of census) counts[apgcode] = (counts[apgcode] ?? 0) + count;
  return counts;
}

/** Whatever does not repeat as a whole is of the kind `other`. */
function jsonOf(found: Identification): object {
  const {
    kind = 'other',
    period = null,
    move = [null, null],
    speed = null,
    apgcode = null,
  } = 'period' in found ? found : {};
  return {
    ...{ kind, period, dx: move[0], dy: move[1], speed, apgcode },
    gunPeriod: found.kind === 'gun' ? found.gunPeriod : null,
    fires: found.kind === 'gun' ? countsOf(found.fires) : null,
    lifespan: found.kind === 'settles' ? found.lifespan : null,
    census: found.kind === 'settles' ? countsOf(found.census) : null,
    usedCoin: found.usedCoin,
  };
}

export async function identify(file: string, { json }: IdentifyOptions): Promise<void> {
  const kept: number[] = [];
  resetPlanes(DEFAULT_MEGABYTES, () => kept);
  const pattern = await readPatternFile(file);
  const progress = await startProgress('thousandths', 1000);
  const found = await withFileName(file, () => {
    const { rule, seed } = pattern;
    // The coin goes by a square's place, so two colours lie as `run` would lay them out.
    const board = rule.kind === 'p2life' && !pattern.large && layOut(pattern);
    const cells = board
      ? bySide((side) => planeOfBoard(board, side))
      : { blue: planeOfPattern(pattern), orange: EMPTY_PLANE };
    kept.push(cells.blue.root, cells.orange.root);
    for (const steps = search({ cells, rule, seed }); ;) {
      const { done, value } = steps.next();
      if (done) return value;
      progress.update(Math.floor(value.share * 1000));
    }
  }).finally(() => progress.clear());
  console.log(json ? JSON.stringify(jsonOf(found)) : describeIdentification(found));
}

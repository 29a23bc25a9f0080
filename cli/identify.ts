import { planeOfPattern, ruleForPlane } from '../shared/formats/planes.ts';
import { describeIdentification, identify as search } from '../shared/patterns/identify.ts';
import { DEFAULT_MEGABYTES, resetPlanes } from '../shared/plane/nodes.ts';
import { readPatternFile, withFileName } from './files.ts';

export interface IdentifyOptions {
  readonly json?: boolean;
}

export async function identify(file: string, { json }: IdentifyOptions): Promise<void> {
  const kept: number[] = [];
  resetPlanes(DEFAULT_MEGABYTES, () => kept);
  const pattern = await readPatternFile(file);
  const found = await withFileName(file, () => {
    const [rule, plane] = [ruleForPlane(pattern.rule), planeOfPattern(pattern)];
    kept.push(plane.root);
    for (const steps = search(plane, rule); ;) {
      const { done, value } = steps.next();
      if (done) return value;
    }
  });
  const { kind, period, dx, dy, speed, apgcode } = found;
  console.log(
    json ? JSON.stringify({ kind, period, dx, dy, speed, apgcode }) : describeIdentification(found),
  );
}

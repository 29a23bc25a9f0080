import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ensure } from '../../scripts/programs.ts';
import { patternOf } from '../../shared/formats/layout.ts';
import { LIFE } from '../../shared/life/rule.ts';
import { MAIN } from '../support/program.ts';
import { GOLLY, output, save, soup } from './engine.ts';
import { ratio, report, timed } from './report.ts';

/** Golly's own, each with the power of two that takes it some seconds. */
const PATTERNS = [
  ['metapixel-p216-gun.mc.gz', 20],
  ['metapixel-parity64.mc.gz', 20],
  ['linear-propagator-p237228340.mc.gz', 22],
  ['metacatacryst.mc', 32],
  ['gotts-dots.mc', 34],
  ['mosquito5.mc', 36],
  ['hashlife-oddity1.mc', 22],
  ['metapixel-galaxy.mc.gz', 22],
];

function race(bgolly, file, power) {
  const generations = String(2n ** BigInt(power));
  const ours = timed(() =>
    output(process.execPath, MAIN, file, generations, '--unbounded', '--summary'),
  );
  const theirs = timed(() =>
    output(bgolly, '-a', 'HashLife', '-M', '1024', '-m', generations, '-i', generations, file),
  );
  const population = theirs.value.trim().split(': ').at(-1).replaceAll(',', '');
  assert.equal(ours.value, `Generation = ${generations}, Population = ${population}\n`);
  const speed = theirs.ms / ours.ms;
  return {
    speed,
    figures: `${ratio(speed)} its speed: ${ours.ms.toFixed(0)} ms against ${theirs.ms.toFixed(0)} ms`,
  };
}

export function plane(folder) {
  const bgolly = ensure(GOLLY);
  const collection = [resolve(dirname(bgolly), '../share'), '/usr/share']
    .map((share) => join(share, 'golly/Patterns/HashLife'))
    .find(existsSync);
  assert(collection, "Golly's patterns were not found beside bgolly.");
  const speeds = PATTERNS.map(([name, power]) => {
    const { speed, figures } = race(bgolly, join(collection, name), power);
    report(`${name} to 2^${power}, beside bgolly's HashLife`, figures, '0.5×', speed >= 0.5);
    return speed;
  });
  const mean = speeds.reduce((product, speed) => product * speed) ** (1 / speeds.length);
  report('Their geometric mean', ratio(mean), '1×', mean >= 1);
  const { speed, figures } = race(
    bgolly,
    save(folder, 'soup', 'rle', { ...patternOf(soup(1024), LIFE, 'dead'), grid: null }),
    10,
  );
  report('A 1024×1024 soup on the plane, to 2^10', figures, '0.33×', speed >= 1 / 3);
}

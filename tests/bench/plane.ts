import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ensure } from '../../scripts/programs.ts';
import { LIBRARY } from '../../shared/patterns/library.ts';
import { MAIN } from '../support/program.ts';
import { GOLLY, output } from './engine.ts';
import { interleaved, ratio, report, timed } from './report.ts';

/** All of Golly's HashLife folder but one of another rule, each with a power of two that takes bgolly some seconds. */
const PATTERNS = [
  ['metapixel-p216-gun.mc.gz', 20],
  ['metapixel-parity64.mc.gz', 20],
  ['linear-propagator-p237228340.mc.gz', 22],
  ['metacatacryst.mc', 32],
  ['gotts-dots.mc', 34],
  ['mosquito5.mc', 36],
  ['hashlife-oddity1.mc', 22],
  ['metapixel-galaxy.mc.gz', 22],
  ['broken-lines.mc', 22],
  ['catacryst.mc', 26],
  ['demonoid-c512-hashlife-friendly.mc.gz', 18],
  ['hashlife-oddity2.mc', 14],
  ['hexadecimal.mc.gz', 16],
  ['jagged.mc', 22],
  ['jagged2.mc', 18],
  ['loafer-gun-p8388608-linear.mc.gz', 18],
  ['logarithmic-width.mc', 26],
  ['nick-gotts-1.mc', 20],
  ['nick-gotts-2.mc', 24],
  ['puzzle.mc', 14],
  ['ruler.mc', 36],
  ['totalperiodic.mc', 20],
  ['triple-Snark-wick-extruder.rle.gz', 14],
  ['unlimited-novelty.mc', 16],
  ['wedge-grow.mc', 30],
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
    report(`${name} to 2^${power}, beside bgolly's HashLife`, figures, '1×', speed >= 1);
    return speed;
  });
  const mean = speeds.reduce((product, speed) => product * speed) ** (1 / speeds.length);
  report('Their geometric mean', ratio(mean), '2.5×', mean >= 2.5);

  const acorn = join(folder, 'acorn.rle');
  writeFileSync(acorn, LIBRARY.find(({ name }) => name === 'Acorn').rle);
  const [{ ms, value }] = interleaved(5, [() => output(process.execPath, MAIN, 'identify', acorn)]);
  assert.match(value, /settles after 5,206 /);
  report('Identifying the acorn, whole process', `${ms.toFixed(0)} ms`, '2,000 ms', ms <= 2000);
}

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensure } from '../../scripts/programs.ts';
import { patternOf } from '../../shared/formats/layout.ts';
import { makePattern, WRITERS } from '../../shared/formats/write.ts';
import { makeBoard, rowsOf } from '../../shared/life/board.ts';
import { Engine } from '../../shared/life/engine.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { LIFE, P2LIFE } from '../../shared/life/rule.ts';
import { shifted } from '../../shared/patterns/shape.ts';
import { makeSoup } from '../../shared/patterns/soup.ts';
import { STAMPS } from '../../shared/patterns/stamps.ts';
import { MAIN } from '../support/program.ts';
import { interleaved, median, ratio, report, timed } from './report.ts';

export const GOLLY = {
  name: 'Golly',
  setting: 'BGOLLY_PATH',
  places: ['bgolly'],
  debian: { packages: ['golly'], file: 'usr/bin/bgolly' },
};

const square = (side) => ({ width: side, height: side });
const soup = (side, rule = LIFE) => makeSoup(square(side), 0.35, rule, seededRandom(1));
// No inherited settings: NODE_EXTRA_CA_CERTS, for one, slows Node's start by tens of milliseconds.
export const output = (command, ...args) =>
  spawnSync(command, args, { env: {}, encoding: 'utf8', maxBuffer: 2 ** 28 }).stdout;

function save(folder, name, format, pattern) {
  const file = join(folder, name + WRITERS[format].extension);
  writeFileSync(file, makePattern(format, pattern));
  return file;
}

export function golly(folder) {
  const bgolly = ensure(GOLLY);
  const pattern = patternOf(soup(1024), LIFE, 'dead');
  const bounded = save(folder, 'bounded', 'rle', pattern);
  const open = save(folder, 'open', 'rle', { ...pattern, grid: null });
  const uncounted = join(folder, 'uncounted.rle');
  const letters = rowsOf(soup(1024)).join('$').replaceAll('.', 'b').replaceAll('A', 'o');
  writeFileSync(
    uncounted,
    `x = 1024, y = 1024, rule = B3/S23:P1024,1024\n${letters.replace(/.{70}/g, '$&\n')}!\n`,
  );
  const quickLife = ['-a', 'QuickLife', '-m', '1000'];
  const [ours, oursUncounted, oursOpen, theirs, unbounded] = interleaved(15, [
    () => output(process.execPath, MAIN, bounded, '1000', '--summary'),
    () => output(process.execPath, MAIN, uncounted, '1000', '--summary'),
    () => output(process.execPath, MAIN, open, '1000', '--summary', '--unbounded'),
    () => output(bgolly, ...quickLife, '-q', '-q', bounded),
    () => output(bgolly, ...quickLife, '-q', '-q', '-i', '1000', open),
  ]);
  const [onGrid, onPlane] = [bounded, open].map((file) =>
    /1,?000: ([\d,]+)/.exec(output(bgolly, ...quickLife, file))[1].replaceAll(',', ''),
  );
  for (const [what, own, { ms }, target] of [
    ['Life, 1024×1024 soup, whole process, beside bgolly', ours, theirs, 3],
    ['The same, beside bgolly on its unbounded plane', ours, unbounded, 1.2],
    ['The same, with ours reading an RLE that has no run counts', oursUncounted, unbounded, 1.2],
    ['The same, with ours unbounded too', oursOpen, unbounded, 1],
  ]) {
    const population = own === oursOpen ? onPlane : onGrid;
    assert.equal(own.value, `Generation = 1000, Population = ${population}\n`);
    const figures = `${ratio(ms / own.ms)} its speed: ${own.ms.toFixed(0)} ms against ${ms.toFixed(0)} ms`;
    report(what, figures, `${target}×`, ms >= target * own.ms);
  }
}

function runner(board, rule, generations) {
  const engine = new Engine({ width: board.width, height: board.height, rule, edges: 'dead' });
  return () => {
    for (engine.load(board); engine.generation < generations && !engine.extinct;) engine.step();
  };
}

export function engine() {
  const [life, p2life] = interleaved(5, [
    runner(soup(1024), LIFE, 1000),
    runner(soup(1024, P2LIFE), P2LIFE, 1000),
  ]);
  report(
    'P2life beside our Life',
    `${ratio(life.ms / p2life.ms)} its speed: ${p2life.ms.toFixed(0)} ms against ${life.ms.toFixed(0)} ms`,
    '0.25×',
    life.ms * 4 >= p2life.ms,
  );

  const glider = makeBoard(square(4096), {
    blue: shifted(STAMPS.find(({ name }) => name === 'Glider').cells, 100, 100),
  });
  const [busy, quiet] = interleaved(3, [runner(soup(4096), LIFE, 500), runner(glider, LIFE, 500)]);
  report(
    'One glider on 4096×4096 beside a soup',
    `${ratio(busy.ms / quiet.ms)} faster: ${(quiet.ms / 500).toFixed(3)} ms a generation against ${(busy.ms / 500).toFixed(2)} ms`,
    '20×',
    busy.ms >= 20 * quiet.ms,
  );
}

export function scaling(folder) {
  // The kernel's own high-water mark: getrusage would count the parent's, from before the exec.
  const peak = `data:text/javascript,import{readFileSync as r}from'node:fs';process.on('exit',()=>{let k=process.resourceUsage().maxRSS;try{k=/VmHWM:\\s+(\\d+)/.exec(r('/proc/self/status','utf8'))[1]}catch{}console.log(k)})`;
  const cost = (file) => {
    const runs = [1, 2, 3, 4, 5].map(() =>
      timed(() => output(process.execPath, '--import', peak, MAIN, file, '100', '--summary')),
    );
    return [
      median(runs.map(({ ms }) => ms)),
      median(runs.map(({ value }) => Number(value.trim().split('\n').at(-1)))),
    ];
  };
  for (const [format, side] of [
    ['rle', 1280],
    ['course', 512],
  ]) {
    const [tiny, small, large] = [8, side, Math.round(side * Math.sqrt(10))].map((size) =>
      cost(save(folder, 'scale', format, patternOf(soup(size), LIFE, 'dead'))),
    );
    const [time, memory] = [0, 1].map(
      (kind) => (large[kind] - tiny[kind]) / (small[kind] - tiny[kind]),
    );
    report(
      `Ten times the cells, as ${format}`,
      `${ratio(time)} the time and ${ratio(memory)} the memory`,
      '12×',
      Math.max(time, memory) <= 12,
    );
  }
}

// The engine and the bots, beside those of release 0.1, which is built from git's history.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { seededRandom } from '../../shared/life/random.ts';
import { makeSoup } from '../../shared/patterns/soup.ts';
import { interleaved, ratio, report } from './report.ts';

const RELEASE = '90d7b54';

function buildRelease(folder) {
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', RELEASE], { maxBuffer: 2 ** 28 }),
  });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const tsc = resolve('node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json', '--noCheck'], { cwd: folder });
}

function compare(what, times, works, target) {
  const [ours, theirs] = interleaved(times, works);
  assert.deepEqual(ours.value, theirs.value);
  const figures = `${ratio(theirs.ms / ours.ms)} its speed: ${ours.ms.toFixed(0)} ms against ${theirs.ms.toFixed(0)} ms, to the same end`;
  report(`${what}, beside release 0.1`, figures, `${target}×`, theirs.ms >= target * ours.ms);
}

export async function release(folder) {
  buildRelease(folder);
  const roots = [resolve('.'), folder];
  const packages = await Promise.all(
    roots.map((root) => import(pathToFileURL(join(root, 'dist/shared/index.js')).href)),
  );
  const { LIFE, P2LIFE, makeBoard, shifted, STAMPS } = packages[0];
  const stepping = (board, rule, generations) =>
    packages.map(({ Engine }) => {
      const engine = new Engine({ width: board.width, height: board.height, rule, edges: 'dead' });
      return () => {
        for (engine.load(board); engine.generation < generations;) engine.step();
        return [engine.census.blue, engine.census.orange];
      };
    });

  for (const [name, rule] of Object.entries({ Life: LIFE, P2life: P2LIFE })) {
    const soup = makeSoup({ width: 1024, height: 1024 }, 0.35, rule, seededRandom(1));
    compare(`Stepping the soup under ${name}`, 7, stepping(soup, rule, 1000), 5);
  }
  const blue = shifted(STAMPS.find(({ name }) => name === 'Glider').cells, 100, 100);
  compare(
    'One glider on 4096×4096',
    5,
    stepping(makeBoard({ width: 4096, height: 4096 }, { blue }), LIFE, 500),
    1,
  );

  const games = 'tournament hard medium --games 20 --mode campaign --json'.split(' ');
  const tournament = (root) => () =>
    JSON.parse(execFileSync(process.execPath, [join(root, 'dist/cli/main.js'), ...games])).pairs;
  compare('hard against medium, 20 Campaigns, whole process', 1, roots.map(tournament), 3);
}

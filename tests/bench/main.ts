import { cpus } from 'node:os';
import { scratchFolder } from '../support/folders.ts';
import { aim } from './aim.ts';
import { arena } from './arena.ts';
import { contest, kit } from './class.ts';
import { capacity, core, idle, queue } from './cluster.ts';
import { bots, drawing, lobby, pairing, recap } from './crowds.ts';
import { engine, golly, scaling } from './engine.ts';
import { history } from './history.ts';
import { page } from './page.ts';
import { plane } from './plane.ts';
import { release } from './release.ts';
import { chance, review } from './review.ts';
import { audience, crowd, frames, largest, leaks, redis } from './server.ts';
import { soak } from './soak.ts';
import { drill, thumb } from './thumb.ts';
import { worst } from './worst-requests.ts';

const BENCHMARKS = {
  golly,
  plane,
  engine,
  release,
  scaling,
  frames,
  crowd,
  audience,
  largest,
  drawing,
  pairing,
  lobby,
  recap,
  bots,
  arena,
  worst,
  redis,
  core,
  idle,
  queue,
  capacity,
  soak,
  leaks,
  history,
  page,
  chance,
  review,
  aim,
  thumb,
  drill,
  kit,
  contest,
};

/** The time limits of those that take over five minutes. */
const MINUTES = {
  chance: 30,
  review: 30,
  history: 30,
  aim: 30,
  contest: 30,
  core: 10,
  idle: 10,
  capacity: 15,
  soak: 90,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
if (names.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(`The benchmarks are ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
for (const name of names) {
  const folder = scratchFolder();
  const limit = setTimeout(
    () => {
      console.error(`${name} did not end in time.`);
      process.exit(1);
    },
    (MINUTES[name] ?? 5) * 60_000,
  );
  await BENCHMARKS[name](folder.path);
  clearTimeout(limit);
  folder.remove();
}

// Twenty streaming matches, in a process of their own so that a load does not hold up their clients.
import { once } from 'node:events';
import { Visitors } from '../support/visitors.ts';
import { allEnded, countLost, latenessOf, startMatches } from './load.ts';
import { percentile } from './report.ts';

const server = Object.assign(new Visitors(), { root: process.argv[2] });
process.send('ready');
await once(process, 'message');
const viewers = await startMatches([server], 20, { spreadMs: 1000 });
process.send('started');
const [{ from, to }] = await once(process, 'message');
await allEnded(viewers);
const lateness = latenessOf(viewers, from, to);
process.send(
  { lost: countLost(viewers), late: percentile(lateness, 0.99), latest: percentile(lateness, 1) },
  () => process.exit(),
);

// Whether servers add up, on each store that they can share. It reads Linux's /proc.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeToken } from '../../shared/protocol/token.ts';
import { emptyPlace } from '../support/stores.ts';
import { startCampaigns } from './campaigns.ts';
import { spread } from './crowds.ts';
import { startSubject } from './load.ts';
import { percentile, ratio, report } from './report.ts';

const STORES = process.env.BENCH_STORE ? [process.env.BENCH_STORE] : ['Redis', 'PostgreSQL'];
const MATCHES = 1000;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const percent = (share) => `${(share * 100).toFixed(share < 0.1 ? 1 : 0)}%`;

/** The CPU µs of a process and all its children, living or not. */
function cpuOf(pid) {
  const ticks = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 15);
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return sum(ticks.map(Number)) * 10_000 + sum(children.map(cpuOf));
}

/** Holds a process, and those that it starts from now on, to some cores. */
function holdTo(cores, pid) {
  execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', cores, String(pid)]);
}

async function withServers(store, count, work) {
  const place = await emptyPlace(store);
  const servers = await Promise.all(
    Array.from({ length: count }, () => startSubject({ where: place.where })),
  );
  // They learn of each other from their heartbeats.
  await sleep(2000);
  const outcome = await work(servers, place.database);
  await Promise.all(servers.map((server) => server.stop()));
  await place.remove();
  return outcome;
}

/** What the servers and the store use while `work` runs: shares of a core, and calls to the store. */
async function usageDuring(servers, database, work) {
  const read = async () => ({
    at: performance.now(),
    store: cpuOf(database.pid),
    usages: await Promise.all(servers.map((server) => server.usage())),
  });
  const [before, outcome, after] = [await read(), await work(), await read()];
  const seconds = (after.at - before.at) / 1000;
  const each = (value) => after.usages.map((usage, at) => value(usage) - value(before.usages[at]));
  return {
    ...outcome,
    seconds,
    store: (after.store - before.store) / 1e6 / seconds,
    shares: each(({ cpu }) => cpu / 1e6 / seconds),
    commits: sum(each(({ calls }) => calls.commit)),
    reads: sum(each(({ calls }) => calls.load + calls.page + calls.count)),
    megabytes: after.usages[0].peak / 1e6,
  };
}

async function underCampaigns(servers, busy, database, count) {
  const load = await startCampaigns(busy, count);
  return usageDuring(servers, database, load.measure).finally(load.stop);
}

/** The server has the first core to itself. The load and the store share the others. */
export async function core() {
  const last = cpus().length - 1;
  holdTo(`1-${last}`, process.pid);
  for (const store of STORES) {
    const { lateness, saves, shares, seconds, megabytes } = await withServers(
      store,
      1,
      (servers, database) => {
        holdTo('0', servers[0].pid);
        return underCampaigns(servers, servers, database, MATCHES);
      },
    );
    const late = percentile(lateness, 0.99);
    report(
      `${MATCHES} Campaigns on a server that is held to one core, on ${store}`,
      `99% of ${lateness.length} frames within ${late} ms; ${(saves.length / seconds).toFixed(0)} saves a second, 99% within ${percentile(saves, 0.99)} ms; ${percent(shares[0])} of the core; ${megabytes.toFixed(0)} MB`,
      '50 ms',
      late <= 50,
    );
  }
  holdTo(`0-${last}`, process.pid);
}

/** Arenas that have been started, with nobody in them. */
function openEmptyArenas(server, count) {
  return spread(count, 2000, async (index) => {
    const host = server.as(`host${index}`);
    const { id } = (await host.post('arenas', { seconds: 3600 })).body;
    const { status } = await host.post(`arenas/${id}/commands`, { type: 'start' });
    if (status !== 200) throw new Error('An arena did not start.');
  });
}

export async function idle() {
  for (const store of STORES) {
    await withServers(store, 2, async (servers, database) => {
      const atRest = () =>
        sleep(11_000).then(() => usageDuring(servers, database, () => sleep(20_000)));
      const bare = await atRest();
      await openEmptyArenas(servers[0], 150);
      const withArenas = await atRest();
      const figures = ({ shares, reads, seconds }) =>
        `${(sum(shares) * 500).toFixed(1)} ms of CPU and ${(reads / seconds / 2).toFixed(1)} reads a second`;
      report(
        `A server beside 150 empty arenas, on ${store}`,
        `${figures(withArenas)}, against ${figures(bare)} with none`,
        'no more reads',
        withArenas.reads <= bare.reads * 1.1,
      );
      const { shares } = await underCampaigns(servers, [servers[0]], database, 500);
      report(
        `A server with no clients, beside one with 500 Campaigns, on ${store}`,
        `${percent(shares[1] / shares[0])} of its CPU: ${percent(shares[1])} of a core against ${percent(shares[0])}`,
        '3%',
        shares[1] <= 0.03 * shares[0],
      );
    });
  }
}

export async function queue() {
  for (const store of STORES) {
    for (const overMs of [1000, 10_000]) {
      const runs = [];
      for (const count of [1, 2, 4]) {
        const askAll = (servers) => async () => {
          const rooms = await spread(600, overMs, async (index) => {
            const asked = await servers[index % count].request('api/quick-match', {
              token: makeToken(),
            });
            return asked.body.id;
          });
          if (new Set(rooms).size !== 300) throw new Error('Some were not paired.');
        };
        runs.push(
          await withServers(store, count, (servers, database) =>
            usageDuring(servers, database, askAll(servers)),
          ),
        );
      }
      // Each server's heartbeat is a commit a second, whatever it is asked.
      const attempts = runs.map(({ commits, seconds, shares }) =>
        Math.round(commits - seconds * shares.length),
      );
      const listed = (values) => values.join(', ');
      report(
        `600 ask for a quick match within ${overMs / 1000} s, over 1, 2 and 4 servers, on ${store}`,
        `${listed(attempts)} commit attempts, or ${ratio(attempts[2] / attempts[0])}; ${listed(runs.map(({ reads }) => reads))} reads; all paired in ${listed(runs.map(({ seconds }) => seconds.toFixed(1)))} s`,
        '1.05×',
        attempts[2] <= attempts[0] * 1.05,
      );
    }
  }
}

export async function capacity() {
  for (const store of STORES) {
    for (const count of [1, 2, 4]) {
      const used = await withServers(store, count, (servers, database) =>
        underCampaigns(servers, servers, database, MATCHES),
      );
      const perSecond = (total) => (total / used.seconds).toFixed(0);
      report(
        `${store} under ${MATCHES} Campaigns, spread over ${count} of the servers`,
        `${percent(used.store)} of a core, so ${(used.store * (20_000 / MATCHES)).toFixed(1)} cores for 20,000; ${perSecond(used.commits)} commits and ${perSecond(used.reads)} reads a second; the servers ${percent(sum(used.shares))} of a core together`,
        '',
        null,
      );
    }
  }
}

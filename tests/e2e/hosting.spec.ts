import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { find, NGINX } from '../../scripts/programs.ts';
import { LIVELY } from '../support/openings.ts';
import { freePort, Program, serve } from '../support/program.ts';
import { Redis } from '../support/redis.ts';
import { Visitors } from '../support/site.ts';
import { expect, test } from './fixtures.ts';

/** nginx with the shipped configuration, its names and port changed for loopback. */
async function startProxy(folder, [one, two]) {
  const port = await freePort();
  const site = readFileSync('deploy/nginx.conf', 'utf8')
    .replace('one:3000', `127.0.0.1:${one.port}`)
    .replace('two:3000', `127.0.0.1:${two.port}`)
    .replace('listen 80', `listen 127.0.0.1:${port}`);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((name) => `${name}_temp_path ${folder};`)
    .join('');
  const file = join(folder, 'nginx.conf');
  writeFileSync(
    file,
    `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${paths}\n${site} }`,
  );
  const program = new Program(find(NGINX), ['-e', join(folder, 'errors'), '-c', file]);
  const root = `http://127.0.0.1:${port}/life/`;
  await expect
    .poll(() =>
      fetch(`${root}healthz`).then(
        ({ status }) => status,
        () => 0,
      ),
    )
    .toBe(200);
  return Object.assign(new Visitors(), { program, root });
}

test("compose.yaml's layout serves a match under /life/, by polling too, through the loss of a server", async ({
  arrive,
}) => {
  const redis = await Redis.start();
  const servers = await Promise.all(
    [1, 2].map(() => serve(['--redis', redis.url, '--trust-proxy', '1', '--metrics-port', '0'])),
  );
  let proxy;
  try {
    proxy = await startProxy(redis.folder.path, servers);
    const { url } = (
      await proxy.request('api/rooms', { generations: 30, speed: 60, seconds: null })
    ).body;
    expect(url).toContain(`${proxy.root}r/`);
    const invite = url.replace('127.0.0.1', 'life.test');
    const outside = [];
    const host = await arrive(invite, {
      prepare: (page) =>
        page.on(
          'request',
          (request) => request.url().includes('/life/') || outside.push(request.url()),
        ),
    });
    await host.press('Play as blue');
    await expect(host.page.getByLabel('Invite link')).toHaveValue(invite);
    await host.page.reload();
    const guest = await arrive(invite, {
      prepare: (page) => page.routeWebSocket(/socket/, (socket) => socket.close()),
    });
    await guest.press('Play as orange');
    await host.lockIn(LIVELY.blue);
    await host.saved();

    const loads = await Promise.all(
      servers.map(async ({ program }) =>
        (await fetch(/Metrics: +(\S+)/.exec(program.stdout)[1])).text(),
      ),
    );
    await servers[loads.findIndex((text) => text.includes('p2life_rooms 1'))].program.kill(
      'SIGKILL',
    );
    await guest.lockIn(LIVELY.orange);
    for (const person of [host, guest]) await expect(person.result).toContainText('ended with');
    await host.page.getByRole('link', { name: 'New match' }).click();
    await host.page.getByRole('link', { name: 'Solo Life' }).click();
    await host.press('Use this grid');
    await host.press('Step');
    await expect(host.generation).toHaveText('1');
    expect([host.page.url(), outside]).toEqual([invite.replace(/r\/\w+$/, 'solo'), []]);
  } finally {
    await Promise.all([proxy, ...servers].map((part) => part?.program.kill('SIGKILL')));
    await redis.stop();
  }
});

test('a page left open across an upgrade carries on, though its old files are gone', async ({
  site,
  arrive,
}) => {
  const visitor = await arrive(site.root);
  const { page } = visitor;
  await expect(visitor.button('Play a friend')).toBeVisible();
  await site.halt();
  await site.boot();
  // What an old page meets after an upgrade: its own script has another name now, and its parts are not found.
  await page.evaluate(() =>
    document.querySelector('script[type=module]').setAttribute('src', './assets/index-old.js'),
  );
  await page.route('**/assets/SoloScreen-*.js', (route) => route.fulfill({ status: 404 }), {
    times: 1,
  });
  await page.getByRole('link', { name: 'Solo Life' }).click();
  await expect(visitor.button('Use this grid')).toBeVisible();
});

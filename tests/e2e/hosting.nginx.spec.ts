import { scratchFolder } from '../support/folders.ts';
import { startProxy } from '../support/nginx.ts';
import { LIVELY } from '../support/openings.ts';
import { serve } from '../support/program.ts';
import { Redis } from '../support/redis.ts';
import { APP, expect, test } from './fixtures.ts';

test("compose.yaml's layout serves a match under /life/, by polling too, through the loss of a server", async ({
  arrive,
}) => {
  const redis = await Redis.start();
  const servers = await Promise.all(
    [1, 2].map(() => serve(['--redis', redis.url, '--trust-proxy', '1', '--metrics-port', '0'])),
  );
  let proxy;
  try {
    proxy = await startProxy(servers);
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
    await host.typeCells('1,1 2,1 3,1');
    await host.press('Step');
    await expect(host.generation).toHaveText('1');
    expect([host.page.url(), outside]).toEqual([invite.replace(/r\/\w+$/, 'solo'), []]);
  } finally {
    await proxy?.stop();
    await Promise.all(servers.map(({ program }) => program.kill('SIGKILL')));
    await redis.stop();
  }
});

test('under /life/ the app opens with its servers stopped, and the proxy answering for them', async ({
  arrive,
}) => {
  const folder = scratchFolder();
  const server = await serve(['--data', folder.path, '--trust-proxy', '1']);
  const proxy = await startProxy([server, server]);
  try {
    const visitor = await arrive(proxy.root, APP);
    await visitor.isApp();
    await server.program.kill('SIGKILL');
    await visitor.page.goto(`${proxy.root}puzzles/daily`);
    await visitor.goByMenu(/^Play$/);
    await visitor.press('Play the computer');
    await visitor.lockIn(LIVELY.blue);
    await expect(visitor.status).toContainText('Revealed!');
    expect(visitor.page.url()).toContain(`${proxy.root}r/offline-`);
  } finally {
    await proxy.stop();
    await server.program.kill('SIGKILL');
    folder.remove();
  }
});

import { describe, expect } from 'vitest';
import { parseLimits } from '../../server/system/limits.ts';
import { lineBetween } from '../../shared/patterns/shape.ts';
import { LIVELY } from '../support/openings.ts';
import { p2life } from '../support/program.ts';
import { siteWith } from '../support/servers.ts';
import { tokenOf } from '../support/visitors.ts';
import { test } from '../support/site-test.ts';

const admitted = ({ socket }) =>
  new Promise((resolve) =>
    socket.once('connect', () => resolve(true)).once('connect_error', () => resolve(false)),
  );

describe('limits', () => {
  test('sixty pupils behind one address, all drawing at once, meet none', async () => {
    const site = await siteWith({ limits: {} });
    const stroke = [...lineBetween([0, 1], [17, 1]), ...lineBetween([0, 3], [17, 3])];
    const pupil = async (room, side) => {
      const { code } = (await site.request(`api/rooms/${room}`)).body;
      const lookUps = [
        await site.request('api/codes/TYPO'),
        await site.request(`api/codes/${code}`),
      ];
      const client = await site.seat(room, side);
      const replies = [];
      for (let length = 1; length <= 72; length++) {
        replies.push(
          await client.place(
            stroke
              .slice(0, Math.min(length, 72 - length))
              .map(([x, y]) => [side === 'blue' ? x : x + 25, y]),
          ),
        );
      }
      return [...lookUps.map(({ status }) => status), replies.every(({ ok }) => ok)];
    };
    const rooms = await Promise.all(Array.from({ length: 30 }, () => site.createRoom()));
    const outcomes = await Promise.all(
      rooms.flatMap((room) => [pupil(room, 'blue'), pupil(room, 'orange')]),
    );
    expect(outcomes).toEqual(Array(60).fill([404, 200, true]));
  });

  test.for([
    ['rooms', 503],
    ['rooms-per-address', 429],
    ['requests-per-address', 429],
  ])('past %s, a new room is refused', async ([limit, status]) => {
    const site = await siteWith({ limits: { [limit]: 2 } });
    await site.createRoom();
    await site.createRoom();
    expect(await site.request('api/rooms', {})).toMatchObject({
      status,
      body: { error: expect.stringContaining('Try again') },
    });
  });

  test.for([
    ['rooms-per-address', 2, 'too-fast'],
    ['rooms', 1, 'busy'],
  ])('a rematch and a quick match count against %s too', async ([limit, most, code]) => {
    const site = await siteWith({ limits: { [limit]: most } });
    const resignedIn = async (room) => {
      const host = await site.join(room, 'host');
      await host.send({ type: 'sit' });
      await site.runUntil(host, ({ view }) => view.phase === 'placing');
      await host.send({ type: 'resign' });
      return host;
    };
    const host = await resignedIn(await site.createRoom({ bots: { orange: 'easy' } }));
    for (const again of [1, 2])
      expect((await host.send({ type: 'rematch' })).ok, `${again}`).toBe(true);
    await host.until(({ view }) => view.rematch?.room);
    expect((await site.request('api/quick-match', { token: tokenOf('a') })).body.code).toBe(code);
    const next = await resignedIn(host.view.rematch.room);
    if (limit === 'rooms') await site.createRoom();
    expect((await next.send({ type: 'rematch' })).code).toBe(code);
    expect((await site.storedRoom(next.view.id)).rematch.room).toBeNull();
  });

  test.for(['sockets', 'sockets-per-address'])(
    'past %s a connection is refused, until another closes',
    async (limit) => {
      const site = await siteWith({ limits: { [limit]: 1 } });
      const room = await site.createRoom();
      const first = await site.join(room);
      expect(await admitted(site.open({ room }))).toBe(false);
      await site.disconnect(first);
      await expect.poll(() => admitted(site.open({ room }))).toBe(true);
    },
  );

  test('too many commands, or too large a one, stop their sender alone', async () => {
    const site = await siteWith({ limits: { 'commands-per-socket': 5 } });
    const { blue, orange } = await site.startMatch();
    const replies = await Promise.all(Array.from({ length: 20 }, () => blue.send({ type: 'sit' })));
    expect(replies.at(-1)).toMatchObject({ code: 'too-fast' });
    blue.socket.emit('command', 'x'.repeat(70_000));
    await new Promise((resolve) => blue.socket.once('disconnect', resolve));
    expect((await orange.place(LIVELY.orange)).ok).toBe(true);
  });

  test('after too many wrong codes even a right one is refused, and a forged address does not help', async () => {
    const site = await siteWith({ limits: { 'failed-lookups': 3 } });
    const { code } = (await site.request(`api/rooms/${await site.createRoom()}`)).body;
    const statuses = [];
    for (const [index, guess] of [code, code, code, code, 'A', 'B', 'C', 'D', code].entries()) {
      statuses.push(
        (
          await fetch(`${site.root}api/codes/${guess}`, {
            headers: { 'x-forwarded-for': `192.0.2.${index}` },
          })
        ).status,
      );
    }
    expect(statuses).toEqual([200, 200, 200, 200, 404, 404, 404, 429, 429]);
  });

  test('a spectator that stops reading is cut off, and the others get every frame', async () => {
    const site = await siteWith({ limits: { 'backlog-bytes': 16_384 }, metricsPort: 0 });
    const { room, blue } = await site.revealMatch({}, LIVELY);
    const polling = `${site.root}socket.io/?EIO=4&transport=polling`;
    const { sid } = JSON.parse((await (await fetch(polling)).text()).slice(1));
    await fetch(`${polling}&sid=${sid}`, { method: 'POST', body: `40${JSON.stringify({ room })}` });
    await site.runUntil(blue, ({ view }) => view.spectators === 1);
    await site.runUntil(blue, ({ view }) => view.phase === 'finished');
    expect([blue.view.spectators, blue.generations.length]).toEqual([0, 201]);
    expect(await (await fetch(site.server.metricsUrl)).text()).toContain(
      'p2life_refusals_total{code="backlog"} 1',
    );
  });

  test('the metrics tell of rooms, sockets, frames and the store, and an idle room leaves memory', async () => {
    const site = await siteWith({ metricsPort: 0 });
    const metrics = async () => (await fetch(site.server.metricsUrl)).text();
    const { blue, orange } = await site.revealMatch({}, LIVELY);
    await site.clock.advance(3000);
    for (const line of [
      'p2life_rooms 1',
      'p2life_sockets 2',
      'p2life_frame_lateness_seconds_count 10',
      'p2life_store_latency_seconds_count{operation="save"}',
    ]) {
      expect(await metrics()).toContain(line);
    }
    expect((await fetch(`${site.root}metrics`)).status).toBe(404);
    for (const client of [blue, orange]) await site.disconnect(client);
    await site.clock.advance(2000);
    expect(await metrics()).toContain('p2life_rooms 0');
  });

  test('limits are read from a list, and a slip is named', () => {
    expect(parseLimits('rooms=5, sockets=0')).toEqual({ rooms: 5, sockets: 0 });
    expect(() => parseLimits('room=5')).toThrow('"room" is not a limit');
    expect(() => parseLimits('message-bytes=100')).toThrow('at least 16384');
  });
});

describe('web safety', () => {
  test("another site's page can open no socket and make no room", async ({ site }) => {
    const room = await site.createRoom();
    const from = (origin) => admitted(site.open({ room }, { extraHeaders: { origin } }));
    expect([
      await from('http://other.test'),
      await from('null'),
      await from(site.root.slice(0, -1)),
    ]).toEqual([false, false, true]);
    expect(
      (
        await fetch(`${site.root}api/rooms`, {
          method: 'POST',
          headers: { origin: 'http://other.test' },
        })
      ).status,
    ).toBe(403);
  });

  test('forwarded headers count only when a proxy is trusted', async ({ site }) => {
    const headers = {
      'x-forwarded-host': 'life.test',
      'x-forwarded-proto': 'https',
      'x-forwarded-prefix': '/life',
    };
    const post = ({ root }, address = '192.0.2.1') =>
      fetch(`${root}api/rooms`, {
        method: 'POST',
        headers: { ...headers, 'x-forwarded-for': address },
      });
    expect((await (await post(site)).json()).url).toContain(site.root);
    const proxied = await siteWith({ trustProxy: 1, limits: { 'rooms-per-address': 1 } });
    expect((await (await post(proxied)).json()).url).toMatch(/^https:\/\/life.test\/life\/r\//);
    const statuses = [];
    for (const address of ['198.51.100.9, 192.0.2.1', '2001:db8::1', '2001:db8:0:0:ffff::2'])
      statuses.push((await post(proxied, address)).status);
    expect(statuses).toEqual([429, 201, 429]);
  });

  test('the policy allows only our own files, and asks for no HTTPS', async ({ site }) => {
    const { headers } = await fetch(site.root);
    expect(headers.get('content-security-policy')).toMatch(
      /default-src 'none';script-src 'self' 'wasm-unsafe-eval';/,
    );
    expect([...headers].join()).not.toMatch(/'unsafe|upgrade-insecure|strict-transport/);
  });

  test('a hostile nickname is plain text in the terminal, and is never logged', async ({
    site,
  }) => {
    const { room, blue, orange } = await site.startMatch();
    await blue.send({ type: 'sit', name: '\x1b[2J\u009b\u202e<i>\nEve' });
    await orange.send({ type: 'resign' });
    expect((await p2life(['watch', site.urlOf(room)]).ended).stdout).toBe(
      '[2J<i> Eve wins. Orange resigned.\n',
    );
    expect(site.logs.join()).not.toContain('Eve');
  });
});

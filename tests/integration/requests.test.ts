import { describe, expect, onTestFinished, vi } from 'vitest';
import { LIVELY } from '../support/openings.ts';
import { test } from '../support/site-test.ts';
import { Site } from '../support/site.ts';
import { tokenOf } from '../support/visitors.ts';

describe('routes', () => {
  test('an invite has a preview for chats, whose picture is served', async ({ site }) => {
    const html = await (await fetch(site.urlOf(await site.createRoom()))).text();
    expect(html).toContain('<meta property="og:title" content="Join this match of P2life"');
    const picture = await fetch(/og:image" content="([^"]+)"/.exec(html)[1]);
    expect([picture.status, picture.headers.get('content-type')]).toEqual([200, 'image/png']);
  });

  test('a forwarded name with markup stays text in that preview', async () => {
    const site = await Site.start({ trustProxy: 1 });
    onTestFinished(() => site.stop());
    const page = await fetch(site.root, { headers: { 'X-Forwarded-Host': 'a"><b>$&' } });
    expect(await page.text()).toContain('content="http://a&quot;&gt;&lt;b&gt;$&amp;/preview.png"');
  });

  test("a new room has empty seats, a link and a spectator's view", async ({ site }) => {
    const { status, body } = await site.request('api/rooms', { width: 20, seconds: null });
    expect([status, body]).toEqual([
      201,
      { id: expect.stringMatching(/^\w{20}$/), url: site.urlOf(body.id) },
    ]);
    expect((await site.request(`api/rooms/${body.id}`)).body).toMatchObject({
      phase: 'waiting',
      seats: { blue: null, orange: null },
      settings: { width: 20, height: 32, seconds: null },
    });
    expect((await fetch(body.url)).status).toBe(200);
    expect((await fetch(`${site.root}api/rooms`, { method: 'POST' })).status).toBe(201);
    expect(await site.request('healthz')).toEqual({ status: 200, body: { status: 'ok' } });
  });

  test.for([
    ['api/rooms', { speed: 0 }, 400, 'speed must be a whole number from 1 to 60.'],
    ['api/rooms', '{"width":', 400, 'The body is not valid JSON.'],
    ['api/rooms', 'null', 400, 'The settings object must be of type object.'],
    ['api/rooms', `"${'x'.repeat(50_000)}"`, 413, 'The body is too large.'],
    ['api/quick-match', `"${'x'.repeat(5000)}"`, 413, 'The body is too large.'],
    ['api/rooms/nothing', undefined, 404, 'There is no such room.'],
    ['api/rooms/%E0%A4%A', undefined, 400, 'The request could not be read.'],
    ['api/nothing', undefined, 404, 'There is no such route.'],
  ])(
    'a bad request to %s gets a clear error (%#)',
    async ([path, body, status, error], { site }) => {
      expect(await site.request(path, body)).toMatchObject({
        status,
        body: { error: expect.stringContaining(error) },
      });
    },
  );

  test('a short code finds its room however it is typed, until the match ends', async ({
    site,
  }) => {
    const { room, blue } = await site.revealMatch({ generations: 10 }, LIVELY);
    const path = `api/codes/${blue.view.code.toLowerCase().replace(/^.../, '$&%20-')}`;
    expect((await site.request(path)).body.id).toBe(room);
    await site.clock.advance(3000);
    expect((await site.request(path)).status).toBe(404);
  });
});

describe('sockets', () => {
  test.for([
    [{ room: 'nothing' }, 'unknown-room'],
    [{}, 'invalid'],
    [{ room: { $ne: 1 } }, 'invalid'],
    [{ room: 'x', token: 'short' }, 'invalid'],
  ])('the handshake %j is turned away as %s', async ([auth, code], { site }) => {
    const client = site.open(auth);
    await new Promise((resolve) => client.socket.on('disconnect', resolve));
    expect(client.problems).toMatchObject([{ code, error: expect.any(String) }]);
  });

  test('a bad message gets an error that names the cause, and the match goes on', async ({
    site,
  }) => {
    const { room, blue, orange } = await site.startMatch({ generations: 5 });
    const draft = { type: 'draft', round: 1, revision: 0, cells: [], locked: false };
    for (const [command, error] of [
      [null, 'The command must be of type object.'],
      [
        { type: 'win' },
        'type must be sit, draft, test, bot, leave, free, resign, claim, hurry, rematch, withdraw, say or react.',
      ],
      [{ ...draft, cells: [[1.5, 2]] }, 'cells.0.0 must be a whole number.'],
      [{ ...draft, cells: [7] }, 'cells.0 must be a pair [x, y].'],
      [{ ...draft, cells: Array(1001).fill([0, 0]) }, 'cells must hold at most 1000 cells.'],
      [{ ...draft, locked: undefined }, 'locked is missing.'],
      [{ ...draft, round: 2 }, 'Round 2 is not open for placing.'],
      [{ type: 'sit', name: 'x'.repeat(25) }, 'name must be at most 24 characters.'],
    ]) {
      expect(await blue.send(command)).toMatchObject({ ok: false, error });
    }
    blue.socket.emit('command');
    blue.socket.emit('command', 7, 'not a function');
    blue.socket.emit('error', { type: 'resign' });
    await blue.until(({ problems }) => problems.length === 3);
    expect((await (await site.join(room)).send(draft)).code).toBe('not-seated');

    await blue.place(LIVELY.blue, true);
    await orange.place(LIVELY.orange, true);
    await site.clock.advance(3000);
    await orange.reaches('finished');
    expect([orange.view.result.reason, orange.problems, site.logs]).toEqual(['score', [], []]);
  });

  test('a command is saved before it is acknowledged, and not acknowledged if it cannot be', async ({
    site,
  }) => {
    const { room, blue } = await site.startMatch();
    vi.spyOn(site.store, 'commit').mockRejectedValueOnce(new Error('disk full'));
    expect(await blue.place(LIVELY.blue)).toMatchObject({ ok: false, code: 'unavailable' });
    expect((await site.storedRoom(room)).drafts.blue.cells).toEqual([]);
    await blue.send({ type: 'draft', round: 1, revision: 0, cells: LIVELY.blue, locked: false });
    const stored = await site.storedRoom(room);
    expect(stored.drafts.blue.cells).toEqual(LIVELY.blue);
    expect(JSON.stringify([stored, site.logs])).not.toContain(tokenOf('blue'));
  });
});

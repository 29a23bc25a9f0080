import { createServer } from 'node:net';
import { describe, expect, onTestFinished } from 'vitest';
import { LIVELY, typed } from '../support/openings.ts';
import { jsonLines, p2life, serve } from '../support/program.ts';
import { referenceDuel } from '../support/reference.ts';
import { Relay } from '../support/relay.ts';
import { preloading, refusedStart } from '../support/servers.ts';
import { SEED } from '../support/site.ts';
import { test } from '../support/site-test.ts';

function started(args) {
  const program = p2life(args);
  onTestFinished(() => program.kill());
  return program;
}

describe('play and watch', () => {
  test('two players and two watchers see a match through, across a restart of the server', async ({
    site,
  }) => {
    const room = await site.createRoom({ generations: 30 });
    const url = site.urlOf(room);
    const json = started(['watch', url, '--json']);
    const text = started(['watch', url]);
    const orange = started(['play', url, '--name', 'Ada', '--cells', typed(LIVELY.orange)]);
    await orange.prints(/You play orange/);
    let observer = await site.join(room);
    await site.runUntil(observer, ({ view }) => view.spectators === 3 && view.seats.orange.locked);

    await site.halt();
    await Promise.all(
      [json, text, orange].map((program) => program.prints(/connection is lost/, 'stderr')),
    );
    await site.boot();
    observer = await site.join(room);
    await Promise.all(
      [json, text, orange].map((program) => program.prints(/Connected again/, 'stderr')),
    );
    const blue = started(['play', url, '--side', 'blue', '--cells', typed(LIVELY.blue)]);
    await blue.prints(/You play blue/);
    await observer.until(({ view }) => view.seats.blue?.locked || view.phase === 'running');
    await site.runUntil(observer, ({ view }) => view.phase === 'finished');

    const { boards, score } = referenceDuel(observer.view.settings, LIVELY, SEED);
    const winner = score.blue > score.orange ? 'blue' : 'orange';
    const ends = await Promise.all([json, text, blue, orange].map(({ ended }) => ended));
    expect(ends.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
    expect(jsonLines(json.stdout)).toEqual([
      ...boards.map((rows, generation) => ({ generation, rows })),
      { result: { winner, reason: 'score', score } },
    ]);
    expect(text.stdout).toContain(boards[30].join('\n'));
    for (const { stdout } of [text, blue, orange])
      expect(stdout).toContain(`${winner === 'blue' ? 'Blue' : 'Ada'} wins.`);
  });

  test('play says which moves were locked in, and which were not saved in time', async ({
    site,
  }) => {
    const relay = await Relay.start(Number(new URL(site.root).port));
    onTestFinished(() => relay.close());
    const room = await site.createRoom({ rounds: 2, generations: 10, seconds: 10 });
    const rival = await site.seat(room, 'orange');
    const blue = started([
      'play',
      `http://127.0.0.1:${relay.port}/r/${room}`,
      '--cells',
      typed(LIVELY.blue),
    ]);
    await blue.prints(/Your move for round 1 is locked in/);
    await site.runUntil(rival, ({ view }) => view.phase === 'placing');
    relay.silence();
    await rival.place(LIVELY.orange, true);
    await site.runUntil(rival, ({ view }) => view.phase === 'finished');
    relay.restore();
    const { stdout, stderr } = await blue.ended;
    expect(stderr).toContain('Your move for round 2 was not saved in time.');
    expect(stdout).not.toContain('round 2 is locked in');
  });

  test('refused cells end play with the reason, and leave the seat free', async ({ site }) => {
    const room = await site.createRoom();
    const ending = await p2life(['play', site.urlOf(room), '--side', 'blue', '--cells', '1,1 30,1'])
      .ended;
    expect(ending).toMatchObject({
      code: 1,
      stderr: 'p2life: As blue: (30,1) is outside your home zone (columns 0 to 22).\n',
    });
    expect((await site.request(`api/rooms/${room}`)).body.seats.blue).toBeNull();
  });

  test('other mistakes end in one line too', async ({ site }) => {
    const full = site.urlOf((await site.startMatch()).room);
    for (const [args, message] of [
      [['watch', site.urlOf('nothing')], 'There is no such room.'],
      [['watch', 'nonsense'], "is not a room's link"],
      [['play', full, '--cells', '1,1'], 'Both seats are taken.'],
      [['play', full, '--cells', '1,1 x'], 'Entry 2, "x", is not a pair'],
    ]) {
      const { code, stderr } = await p2life(args).ended;
      expect([code, stderr.split('\n')]).toEqual([1, [expect.stringContaining(message), '']]);
    }
    await site.halt();
    expect((await p2life(['watch', full]).ended).stderr).toBe(
      `p2life: Cannot reach a P2life server at ${site.root}\n`,
    );
  });
});

describe('serve', () => {
  test('it prints its address, keeps rooms in its folder, and closes on SIGTERM', async ({
    folder,
  }) => {
    const first = await serve(['--data', folder]);
    const room = await first.createRoom();
    await first.join(room);
    // Windows has no SIGTERM, and ends the process outright.
    expect((await first.program.kill()).code).toBe(process.platform === 'win32' ? null : 0);

    const second = await serve(['--data', folder]);
    onTestFinished(() => second.program.kill());
    expect((await second.request(`api/rooms/${room}`)).status).toBe(200);
  });

  test('with too little address space for the engine it stops at once, and says so', async ({
    folder,
  }) => {
    // This is what V8 throws under `ulimit -v 6000000`, which only Linux enforces.
    const code = `WebAssembly.Instance = class { constructor() {
      throw new RangeError('WebAssembly.Instance(): Out of memory: Cannot allocate Wasm memory for new instance'); } };`;
    expect(await refusedStart(['--data', folder], preloading(code))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^p2life: .*address space.*ulimit -v.*\n$/),
    });
  });

  test('a port in use gets a one-line explanation', async ({ folder }) => {
    const occupant = createServer();
    await new Promise((resolve) => occupant.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => occupant.close());
    const { port } = occupant.address();
    const env = { ...process.env, PORT: String(port), HOST: '127.0.0.1', P2LIFE_DATA: folder };
    expect(await p2life(['serve'], { env }).ended).toEqual({
      code: 1,
      stdout: '',
      stderr: `p2life: Port ${port} is already in use: stop the program that has it, or choose another with --port or PORT.\n`,
    });
  });
});

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, vi } from 'vitest';
import { BotMoves } from '../../server/rooms/bot-moves.ts';
import { BotPool } from '../../server/rooms/bot-pool.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { LIVELY } from '../support/openings.ts';
import { p2life } from '../support/program.ts';
import { test } from '../support/site-test.ts';
import { Site } from '../support/site.ts';

const SHORT = { mode: 'campaign', rounds: 3, generations: 5, speed: 60 };

/** Makes every search wait for `release`. Meanwhile the clock waits for the store, but not for bots. */
function stallSearches() {
  let open;
  const gate = new Promise((resolve) => (open = resolve));
  const { think } = BotPool.prototype;
  const spy = vi.spyOn(BotPool.prototype, 'think').mockImplementation(function (...task) {
    return think.call(this, ...task).then((cells) => gate.then(() => cells));
  });
  const idle = vi.spyOn(BotMoves.prototype, 'idle').mockResolvedValue();
  const release = () => {
    idle.mockRestore();
    open();
  };
  onTestFinished(() => {
    spy.mockRestore();
    release();
  });
  return { release, spy };
}

describe('on the server', () => {
  test('a bot takes the empty seat, plays every round, and accepts a rematch with a running score', async ({
    site,
  }) => {
    const room = await site.createRoom({ ...SHORT, seconds: 10 });
    const host = await site.seat(room, 'blue');
    const bystander = await site.join(room, 'bystander');
    expect((await bystander.send({ type: 'bot', side: 'orange', level: 'easy' })).code).toBe(
      'not-seated',
    );
    await host.send({ type: 'bot', side: 'orange', level: 'medium' });
    await host.place([[0, 0]], true);
    await site.runUntil(host, ({ view }) => view.phase === 'finished');
    const { rounds, result } = (await site.request(`api/rooms/${room}/replay`)).body;
    expect(rounds.map(({ placements }) => placements.orange.length)).toEqual([36, 8, 8]);
    expect([result.winner, host.view.series]).toEqual(['orange', { blue: 0, orange: 1, draws: 0 }]);

    await host.send({ type: 'rematch' });
    await host.until(({ view }) => view.rematch.room);
    expect((await site.join(host.view.rematch.room, 'blue')).view).toMatchObject({
      you: 'orange',
      seats: { blue: { bot: 'medium' } },
      series: { blue: 1, orange: 0 },
    });
  });

  test('two bots play on with nobody watching', async ({ site }) => {
    const room = await site.createRoom({ ...SHORT, bots: { blue: 'easy', orange: 'easy' } });
    await site.request(`api/rooms/${room}`);
    await site.clock.advance(45_000);
    expect(await site.storedRoom(room)).toMatchObject({
      code: null,
      result: { reason: 'score' },
    });
  });

  test("a bot is handed nothing of the other side's draft, and a stalled one still meets its clock", async ({
    site,
  }) => {
    const { release, spy } = stallSearches();
    const room = await site.createRoom({ seconds: 10, bots: { orange: 'easy' } });
    const host = await site.seat(room, 'blue');
    await host.place(LIVELY.blue, true);
    await site.runUntil(host, ({ view }) => view.phase === 'running');
    release();
    expect(host.view.placements.orange).toHaveLength(36);
    const [[{ turn }]] = spy.mock.calls;
    expect(Object.keys(turn).sort()).toEqual([
      'budget',
      'legal',
      'position',
      'round',
      'settings',
      'side',
    ]);
    expect(turn.position.board.blue.some(Boolean)).toBe(false);
  });

  test('a rated match waits past its clock for the move of the level that it is rated against', async ({
    site,
  }) => {
    const { release, spy } = stallSearches();
    const room = await site.createRoom({ rated: true, bots: { orange: 'level2' } });
    const host = await site.seat(room, 'blue');
    await host.place(LIVELY.blue, true);
    await site.runUntil(host, ({ view }) => view.phase === 'placing');
    await site.clock.advance(host.view.deadline - site.clock.now() + 5000);
    await host.flush();
    expect(host.view.phase).toBe('placing');
    release();
    await host.reaches('running');
    expect(host.view.placements.orange).toEqual(await spy.mock.results[0].value);
  });

  test('any level can be seated, by number or by name, and no other', async ({ site }) => {
    const room = await site.createRoom({ ...SHORT, bots: { blue: 'level4', orange: 'hard' } });
    const spectator = await site.join(room);
    await site.runUntil(spectator, ({ view }) => view.phase === 'finished');
    expect(spectator.view.seats).toMatchObject({
      blue: { bot: 'level4', name: 'Level 4 bot' },
      orange: { bot: 'hard', name: 'Hard bot' },
    });
    expect((await site.request('api/rooms', { bots: { blue: 'level9' } })).body.error).toBe(
      'bots.blue must be level1 to level8, easy, medium or hard.',
    );
  });

  test('a move becomes urgent when the opponent locks in', async ({ site }) => {
    const { release, spy } = stallSearches();
    const host = await site.seat(await site.createRoom({ bots: { orange: 'easy' } }), 'blue');
    await site.runUntil(host, () => spy.mock.calls.length > 0);
    const [[, isUrgent]] = spy.mock.calls;
    expect(isUrgent()).toBe(false);
    await host.place(LIVELY.blue, true);
    await expect.poll(isUrgent).toBe(true);
    release();
  });

  test('an urgent move goes before those that have waited longer', async () => {
    const pool = new BotPool(9, 1);
    onTestFinished(() => pool.close());
    const settings = parseSettings({});
    const task = {
      level: 'easy',
      turn: makeTurn(settings, emptyPosition(settings), 'blue'),
      seed: 1,
    };
    const order = [];
    await Promise.all(
      [0, 1, 2, 3].map((move) => pool.think(task, () => move === 3).then(() => order.push(move))),
    );
    expect(order).toEqual([0, 3, 1, 2]);
  });

  test('with the queue full, a new bot match is refused politely and a human one is not', async () => {
    const { spy } = stallSearches();
    const site = await Site.start({ limits: { 'bot-moves': 2 } });
    onTestFinished(() => site.stop());
    spy.mockImplementation(function () {
      this.pending++;
      return new Promise((resolve) => site.clock.after(1, () => resolve([[0, 0]])));
    });
    await site.join(await site.createRoom({ bots: { blue: 'easy', orange: 'easy' } }));
    await expect.poll(() => spy.mock.calls.length).toBe(2);
    expect(await site.request('api/rooms', { bots: { orange: 'easy' } })).toMatchObject({
      status: 503,
      body: { code: 'busy' },
    });
    const host = await site.seat(await site.createRoom(), 'blue');
    expect((await host.send({ type: 'bot', side: 'orange', level: 'easy' })).error).toMatch(
      /^Sorry/,
    );
    await site.clock.advance(1);
  });
});

describe('your own bot', () => {
  test("the guide's example plays a live Campaign from a folder with nothing installed", async ({
    site,
    folder,
  }) => {
    const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/bots.md', 'utf8'));
    expect(example).toBe(readFileSync('examples/bots/greedy.js', 'utf8'));
    writeFileSync(join(folder, 'mine.js'), example);
    const room = await site.createRoom({ ...SHORT, seconds: null, bots: { blue: 'easy' } });
    const player = p2life(['play', site.urlOf(room), '--bot', './mine.js'], { cwd: folder });
    await player.prints(/You play orange/);
    await site.runUntil(await site.join(room), ({ view }) => view.phase === 'finished');
    expect((await player.ended).code).toBe(0);
    const { rounds } = (await site.request(`api/rooms/${room}/replay`)).body;
    expect(rounds.map(({ placements }) => placements.orange.length > 0)).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('a tournament alternates sides, repeats for a seed, and writes replays that check', async ({
    folder,
  }) => {
    const args = [
      'tournament',
      'easy',
      'medium',
      'examples/bots/newcomer.js',
      '--games',
      '4',
      '--mode',
      'campaign',
      '--json',
    ];
    const first = await p2life([...args, '--replays', folder]).ended;
    expect((await p2life(args).ended).stdout).toBe(first.stdout);
    const { pairs } = JSON.parse(first.stdout);
    expect(pairs.map(({ winsA, winsB, draws }) => winsA + winsB + draws)).toEqual([4, 4, 4]);
    expect(pairs[0]).toMatchObject({ a: 'easy', b: 'medium', winsB: 4 });
    expect(readdirSync(folder)).toEqual(
      expect.arrayContaining(['1-easy-medium.json', '2-medium-easy.json']),
    );
    expect((await p2life(['replay', join(folder, '2-medium-easy.json')]).ended).stdout).toMatch(
      /medium wins.*The stored result is right/,
    );
  });

  test.for([
    ['campaign', '641f779330604c4c696d9ac29f39877eb6d1a188f0363529fe0de4a324906022'],
    ['duel', '9ca2d664c40137d38a63be2d5a6cb754623a257e8d9c0e9bda172c56f86c22b2'],
  ])(
    'a seed gives easy, medium and hard the very games of release 0.1, in a %s',
    async ([mode, digest], { folder }) => {
      await p2life([
        'tournament',
        'easy',
        'medium',
        'hard',
        '--games',
        '2',
        '--mode',
        mode,
        '--replays',
        folder,
      ]).ended;
      const hash = createHash('sha256');
      for (const name of readdirSync(folder).sort()) hash.update(readFileSync(join(folder, name)));
      expect(hash.digest('hex')).toBe(digest);
    },
  );

  test.for([
    ['() => { throw new Error("oops"); }', 'failed: oops (bad.js:1)'],
    ['() => { for (;;); }', 'did not answer within 3 s\n'],
    ['() => process.exit(3)', 'failed: it exited (exit status 3)'],
    ['() => {\n\n  return [[1 2]];\n}', 'failed: Unexpected number (bad.js:3)'],
    ["() => require('p2life')", "Write: import { legalSquares } from 'p2life';"],
    ['() => { for (;;) console.log("x".repeat(999)); }', 'flooded its output'],
    ['() => [[24, 0]]', 'placed illegally: (24,0) is outside your home zone'],
    ['() => console.log("noise")', 'returned nothing. Return a list of cells'],
    ['7', 'its default export is not a function'],
  ])(
    'the bot %s loses with a reason, and the tournament goes on',
    async ([code, reason], { folder }) => {
      writeFileSync(join(folder, 'bad.js'), `export default ${code};`);
      const timeout = reason.includes('3 s') ? '3' : '50';
      const ending = await p2life(
        ['tournament', 'bad.js', 'easy', '--games', '2', '--timeout', timeout, '--json'],
        { cwd: folder },
      ).ended;
      expect([ending.code, JSON.parse(ending.stdout).pairs]).toEqual([
        0,
        [{ a: 'bad.js', b: 'easy', winsA: 0, winsB: 2, draws: 0 }],
      ]);
      expect(ending.stderr).toContain('Game 2: bad.js, as orange in round 1');
      expect(ending.stderr).toContain(reason);
    },
  );
});

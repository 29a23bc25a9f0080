// Bots that are programs of their own.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { rowsOf } from '../../shared/life/board.ts';
import { roundBoundaries } from '../../shared/match/replay.ts';
import { openArena, SHORT_MATCH } from '../support/arenas.ts';
import { p2life, requireCommand } from '../support/program.ts';
import { test } from '../support/site-test.ts';

const PRELUDE = `
  const fs = require('node:fs');
  const turn = {};
  const move = () => turn.legal.slice(0, 3).join(' ');
  const spawnChild = () => {
    const { pid } = require('node:child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 90000)']);
    fs.appendFileSync('pids', process.pid + ' ' + pid + ' ');
  };
`;

/** A bot that speaks the line protocol, and runs `onGo` for each move. */
function lineBot(folder, onGo) {
  const listen = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const [key, ...words] = line.split(' ');
    if (key === 'go') { ${onGo} } else turn[key] = words;
  });`;
  writeFileSync(join(folder, 'bot.cjs'), PRELUDE + listen);
  return `cmd:"${process.execPath}" bot.cjs`;
}

function against(bot, folder, ...flags) {
  return p2life(
    [
      'tournament',
      bot,
      'easy',
      '--games',
      '2',
      '--mode',
      'campaign',
      '--json',
      '--timeout',
      '50',
      ...flags,
    ],
    { cwd: folder },
  );
}

/** Those that are still running, of the processes that a bot wrote down. One that only awaits its parent is not. */
function survivors(folder) {
  const pids = readFileSync(join(folder, 'pids'), 'utf8').trim().split(' ');
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', pids.join()], { encoding: 'utf8' });
  return stdout.split('\n').filter((state) => state.trim() && !state.includes('Z'));
}

describe('the line protocol', () => {
  test.for([
    ['stays', 'console.log(move())'],
    ['exits after each move', 'fs.writeSync(1, move() + "\\n"); process.exit()'],
    [
      'ends its lines as Windows does, and logs',
      'console.error("thinking"); process.stdout.write(move() + " \\r\\n")',
    ],
  ])('a program that %s is told all of each turn, and plays', async ([, onGo], { folder }) => {
    const bot = lineBot(
      folder,
      `fs.appendFileSync('turns', JSON.stringify(turn) + '\\n'); ${onGo}`,
    );
    const { code, stdout, stderr } = await against(bot, folder, '--games', '1', '--replays', 'out')
      .ended;
    expect([
      code,
      stderr.replaceAll(`[${bot}, game 1] thinking\n`, ''),
      JSON.parse(stdout).pairs.length,
    ]).toEqual([0, '', 1]);
    const replay = JSON.parse(
      readFileSync(join(folder, 'out', readdirSync(join(folder, 'out'))[0]), 'utf8'),
    );
    const turns = readFileSync(join(folder, 'turns'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const { board, territory } = roundBoundaries(replay)[2];
    expect(turns).toHaveLength(6);
    expect(turns[2]).toEqual({
      ...{
        side: ['blue'],
        round: ['3'],
        rounds: ['6'],
        budget: ['8'],
        generations: ['30'],
        edges: ['dead'],
        scoring: ['territory'],
      },
      seed: [expect.stringMatching(/^\d+$/)],
      board: rowsOf(board),
      territory: rowsOf(territory),
      legal: expect.arrayContaining(replay.rounds[2].placements.blue.map(String)),
    });
  });

  test.for([
    ['for (;;);', 'did not answer within 3 s, and printed nothing. Flush the output'],
    ['for (;;) try { fs.writeSync(1, "1".repeat(999)) } catch {}', 'flooded its output'],
    ['for (;;) try { fs.writeSync(2, "1".repeat(999)) } catch {}', 'flooded its output'],
    ['fs.writeSync(1, (move() + "\\n").repeat(2))', 'more than one line'],
    [
      'if (turn.round[0] === "2") { console.error("KeyError: x"); process.exit(4); } console.log(move())',
      'round 2, crashed (exit status 4): KeyError: x',
    ],
    ['process.exit()', 'ended without an answer'],
    ['console.log("Hello, world")', 'answered "Hello, world", which is not a list'],
    ['console.log("24,0")', 'placed illegally: (24,0) is outside your home zone'],
    ['console.log()', 'placed no cell'],
  ])(
    'one that runs %s loses with the reason, and leaves no process',
    async ([onGo, reason], { folder }) => {
      const flags = reason.includes('3 s') ? ['--timeout', '3'] : [];
      const { code, stdout, stderr } = await against(
        lineBot(folder, `spawnChild(); ${onGo}`),
        folder,
        ...flags,
      ).ended;
      expect([code, JSON.parse(stdout).pairs[0].winsB]).toEqual([0, 2]);
      expect(stderr.split(reason)).toHaveLength(3);
      await expect.poll(() => survivors(folder)).toEqual([]);
    },
  );

  test.for(['SIGINT', 'SIGTERM'])('%s leaves no process either', async (signal, { folder }) => {
    const program = against(
      lineBot(folder, 'spawnChild(); console.error("stuck"); for (;;);'),
      folder,
      '--games',
      '1',
    );
    await program.prints(/stuck/, 'stderr');
    expect(survivors(folder)).toHaveLength(2);
    await program.kill(signal);
    await expect.poll(() => survivors(folder)).toEqual([]);
  });

  test.for([
    ['starter.py', 'python3'],
    ['Starter.java', 'javac'],
  ])('%s is a page long, beats level 1 and takes a start', async ([file, needed], { skip }) => {
    requireCommand(needed, skip);
    const path = `examples/bots/${file}`;
    expect(readFileSync(path, 'utf8').split('\n').length).toBeLessThan(55);
    const { stdout, stderr } = await against(path, '.', '--games', '4').ended;
    expect([stderr, JSON.parse(stdout).pairs[0].winsA > 2]).toEqual(['', true]);
    const shuffled = await against(path, '.', '--games', '4', '--start', 'shuffled').ended;
    expect([shuffled.stderr, JSON.parse(shuffled.stdout).pairs[0].winsA > 0]).toEqual(['', true]);
  });
});

describe('a JavaScript bot', () => {
  test('can require the package, and nothing that it prints or starts spoils the JSON or stays', async ({
    folder,
  }) => {
    writeFileSync(
      join(folder, 'noisy.js'),
      `${PRELUDE} const { legalSquares } = require('p2life');
      console.log('loading');
      module.exports = (view) => {
        if (view.round === 1) spawnChild();
        process.stdout.write('raw');
        fs.writeSync(1, 'lower');
        return legalSquares(view).slice(0, 3);
      };`,
    );
    const { stdout, stderr } = await against('noisy.js', folder).ended;
    expect(JSON.parse(stdout).pairs).toHaveLength(1);
    expect([
      ['raw', 'lower'].every((word) => stderr.includes(word)),
      stderr.includes('Game '),
    ]).toEqual([true, false]);
    await expect.poll(() => survivors(folder)).toEqual([]);
  });

  test.for([
    [
      "import { help } from './part.mjs';\nexport default help;",
      '\n\nexport const help = (view) => view.none.x;',
      "reading 'x') (part.mjs:3)",
    ],
    ["import './part.mjs';", '\nlet = = 1;', '(part.mjs:2)'],
    ["\nimport { nothing } from 'p2life';", '', "named 'nothing' (bot.mjs:2)"],
    ["import { rowsOf } from 'p2life';\nexport default () => rowsOf();", '', '(bot.mjs:2)'],
    ["\nthrow new Error('early');", '', 'early (bot.mjs:2)'],
  ])('%j fails with its file and line', async ([code, part, reason], { folder }) => {
    writeFileSync(join(folder, 'bot.mjs'), code);
    writeFileSync(join(folder, 'part.mjs'), part);
    const { stderr } = await against('bot.mjs', folder, '--games', '1').ended;
    expect(/^Game 1: .*/m.exec(stderr)[0]).toContain(reason);
  });
});

describe('p2life play in an arena', () => {
  const runUntil = (site, condition) =>
    expect
      .poll(async () => (await site.clock.advance(500), condition()), { interval: 25 })
      .toBe(true);

  test('bots join, play match after match, and stop when it ends', async ({ site, folder }) => {
    const arena = await openArena(site, [], {
      settings: { ...SHORT_MATCH, seconds: 900 },
      seconds: 3600,
    });
    const programs = [lineBot(folder, 'console.log(move())'), 'medium'].map((bot, at) =>
      p2life(['play', arena.url, '--bot', bot, '--name', `Bot ${at}`], { cwd: folder }),
    );
    await Promise.all(programs.map((program) => program.prints(/You are in Arena, as Bot/)));
    await arena.host({ type: 'start' });
    await runUntil(site, async () => (await arena.view()).matches.length >= 3);
    await arena.host({ type: 'end' });
    await runUntil(site, () => programs.every(({ process }) => process.exitCode !== null));
    const { players, matches } = await arena.view();
    expect(matches.every(({ result }) => result.reason === 'score')).toBe(true);
    expect(players[0]).toMatchObject({ name: 'Bot 1', program: true, points: 2 * matches.length });
    expect(await programs[1].ended).toMatchObject({
      code: 0,
      stderr: '',
      stdout: expect.stringContaining('The arena is over. Bot 1 is number 1 of 2'),
    });
  });

  test('one that is run again under its name is the same player, with the door closed too', async ({
    site,
    folder,
  }) => {
    const arena = await openArena(site);
    for (const door of [false, true]) {
      const program = p2life(['play', arena.url, '--bot', 'easy', '--name', 'Cy'], { cwd: folder });
      await program.prints(/You are in Arena, as Cy\./);
      await program.kill();
      await arena.host({ type: 'set', open: door });
    }
    expect((await arena.view()).players).toHaveLength(1);
  });

  test('one that fails its trial never joins, and one that keeps failing gives up', async ({
    site,
    folder,
  }) => {
    const arena = await openArena(site, [], {
      settings: { ...SHORT_MATCH, seconds: 900 },
      seconds: 3600,
    });
    const play = (onGo) =>
      p2life(['play', arena.url, '--bot', lineBot(folder, onGo)], { cwd: folder });
    expect(await play('console.log("oops")').ended).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('answered "oops"'),
    });
    expect((await arena.view()).players).toEqual([]);

    await arena.host({ type: 'set', bot: 'easy' });
    await arena.host({ type: 'start' });
    const program = play(
      'if (fs.existsSync("tried")) process.exit(1); fs.writeFileSync("tried", ""); console.log(move())',
    );
    await runUntil(site, () => program.process.exitCode !== null);
    expect([program.process.exitCode, program.stderr.match(/crashed/g).length]).toEqual([1, 3]);
  });
});

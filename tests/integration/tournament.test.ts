// Marking a class's bots on the command line.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { openArena, SHORT_MATCH } from '../support/arenas.ts';
import { writeFiles } from '../support/folders.ts';
import { MAIN, p2life, PLAIN_ENV, Program, requireCommand } from '../support/program.ts';
import { test } from '../support/site-test.ts';

const SIMPLE = `import { legalSquares } from 'p2life';
export default (view) => (console.log('one\\ntwo'), legalSquares(view).slice(0, 3));`;
const CRASHING = 'export default () => { throw new Error("oops"); };';
const SHELL = '#!/bin/sh\nwhile read key rest; do [ "$key" = go ] && cat move.txt; done\n';

function tournament(folder, ...args) {
  return p2life(['tournament', '--games', '1', '--timeout', '50', ...args], { cwd: folder }).ended;
}

test('bots play the opponents alone, and the marks tell a fault from a loss', async ({
  folder,
}) => {
  writeFiles(folder, { 'ada.mjs': SIMPLE, 'bo.mjs': SIMPLE, '=cy.mjs': CRASHING });
  const { stdout, stderr } = await tournament(
    folder,
    ...['ada.mjs', 'bo.mjs', '=cy.mjs', '--against', 'level1', '--against', 'level2'],
    ...['--games', '2', '--rounds', '2', '--csv', 'marks.csv', '--replays', 'out', '--json'],
  );
  const { pairs, standings } = JSON.parse(stdout);
  expect(pairs.map(({ b }) => b).join()).toBe('level1,level2,level1,level2,level1,level2');
  expect(standings.slice(2)).toMatchObject([
    { bot: 'ada.mjs', losses: 4, faults: 0 },
    { bot: 'bo.mjs', losses: 4, faults: 0 },
    { bot: '=cy.mjs', losses: 4, faults: 4 },
  ]);
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const rows = read('marks.csv').split('\r\n');
  expect([rows[0], rows[3], rows[5]]).toEqual([
    '\ufeffbot,games,wins,draws,losses,faults,score,score low,score high,against level1,against level2,first fault',
    '"ada.mjs",4,0,0,4,0,0,0,49,0,0,""',
    expect.stringMatching(/^"'=cy.mjs",4,0,0,0,4,0,0,49,0,0,".*failed: oops \(=cy.mjs:1\)"$/),
  ]);

  const [ada, bo] = ['1-ada', '5-bo'].map((name) => JSON.parse(read(`out/${name}-level1.json`)));
  expect([ada.rounds.length, ada.rounds]).toEqual([2, bo.rounds]);
  expect(stderr).toContain('[bo.mjs, game 6] one\n[bo.mjs, game 6] two\n');
  expect(
    stderr.split('\n').filter((line) => !/^(\[\w+\.mjs, game \d|Game \d|$)/.test(line)),
  ).toEqual([]);
  expect((await p2life(['replay', join(folder, 'out/9-=cy-level1.json')]).ended).stdout).toContain(
    'level1 wins. =cy.mjs, as blue in round 1, failed: oops (=cy.mjs:1).',
  );
});

test('two bots that both fail take no point', async ({ folder }) => {
  writeFiles(folder, { 'a.mjs': CRASHING, 'b.mjs': CRASHING });
  const { pairs, standings } = JSON.parse(
    (await tournament(folder, 'a.mjs', 'b.mjs', '--json')).stdout,
  );
  expect([pairs[0].draws, standings[0]]).toMatchObject([
    1,
    { losses: 0, draws: 1, faults: 1, score: 0 },
  ]);
});

test('a program may send thousands of requests before it reads a reply', async ({ folder }) => {
  writeFiles(folder, {
    bot: `#!${process.execPath}
    let replies = 0;
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      if (line === 'go') console.log('simulate 1,1 1,2 1,3\\n'.repeat(9000).trim());
      if (line === 'score 5 0 live 3 0' && ++replies === 9000) console.log('1,1');
    });`,
  });
  expect(await tournament(folder, './bot', 'easy')).toMatchObject({ code: 0, stderr: '' });
});

describe('a BOT', () => {
  test('may be an executable, and a folder runs in itself', async ({ folder }) => {
    writeFiles(folder, { 'ada/run': SHELL, 'ada/move.txt': '1,1\n', 'ada/Makefile': 'all:' });
    expect(await tournament(folder, 'ada', 'easy')).toMatchObject({ code: 0, stderr: '' });
    expect(await tournament(join(folder, 'ada'), 'run', 'easy')).toMatchObject({ stderr: '' });
  });

  test('that misses a file beside it is told to give its folder', async ({ folder }) => {
    writeFiles(folder, {
      'ada/bot.js': `module.exports = () => JSON.parse(require('fs').readFileSync('shape.json'));`,
      'ada/other.js': '',
      'ada/shape.json': '[[1, 1]]',
    });
    expect((await tournament(folder, 'ada/bot.js', 'easy')).stderr).toContain(
      'To run it in its own folder, give ada as the bot.',
    );
    expect((await tournament(folder, 'ada', 'easy')).stderr).toBe('');
  });

  test.for([
    ['bot.cpp', 'bot.cpp is not Python, JavaScript, Java or an executable. Compile it'],
    ['two', 'The folder two holds a.py, b.js. Name just one of them bot or main.'],
    ['none', 'The folder none holds no .py, .js or .java program, and no executable.'],
  ])('of %s gets one line before any game', async ([bot, reason], { folder }) => {
    writeFiles(folder, { 'bot.cpp': 'int main;', 'two/a.py': '', 'two/b.js': '', 'none/a.c': '' });
    const { code, stdout, stderr } = await tournament(folder, bot, 'easy');
    expect([code, stdout, stderr.split('\n')]).toEqual([
      1,
      '',
      [expect.stringContaining(reason), ''],
    ]);
  });

  test('in Java may have two files, a helper class first, or another name', async ({
    folder,
    skip,
  }) => {
    requireCommand('javac', skip);
    const main = (move) =>
      `{ public static void main(String[] a) { System.out.println(${move}); } }`;
    writeFiles(folder, {
      'two/Play.java': `public class Play ${main('Aim.MOVE')}`,
      'two/Aim.java': 'class Aim { static String MOVE = "1,1"; }',
      'First.java': `class Helper {} class Mine ${main('"1,1"')}`,
      'renamed.java': `public class Starter ${main('"1,1"')}`,
    });
    const bots = ['two', 'two/Play.java', 'First.java', 'renamed.java'];
    expect(await tournament(folder, ...bots, '--against', 'easy')).toMatchObject({
      code: 0,
      stderr: '',
    });
  }, 120_000);

  /** Runs a tournament as if on `platform`, with only the commands in the folder `bin`. */
  function elsewhere(folder, platform, bot) {
    const pretend = `data:text/javascript,if (/main.cjs$/.test(process.argv[1])) Object.defineProperty(process, 'platform', { value: '${platform}' })`;
    const args = ['--import', pretend, MAIN, 'tournament', bot, bot, '--games', '1'];
    return new Program(process.execPath, args, {
      cwd: folder,
      env: { ...PLAIN_ENV, PATH: join(folder, 'bin') },
    }).ended;
  }

  test('in Java needs a compiler, which is named before any game', async ({ folder }) => {
    writeFiles(folder, { 'Bot.java': '', 'bin/java': '#!/bin/sh\necho java.base@17\n' });
    expect(await elsewhere(folder, 'linux', 'Bot.java')).toMatchObject({
      code: 1,
      stderr: 'p2life: The "java" here has no compiler, which Bot.java needs. Install a JDK.\n',
    });
  });

  test('on Windows is run by py -3, and is not killed once it has ended', async ({ folder }) => {
    writeFiles(folder, {
      'bot.py': '',
      'bin/py': '#!/bin/sh\n[ "$2" = --version ] || { echo "py $1" >&2; exit 4; }\n',
      'bin/taskkill': '#!/bin/sh\necho killed >> log\n',
      log: '',
    });
    expect((await elsewhere(folder, 'win32', 'bot.py')).stderr).toContain('(exit status 4): py -3');
    expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('');
  });
});

describe('p2life play', () => {
  const CAMPAIGN = { ...SHORT_MATCH, mode: 'campaign', rounds: 3, seconds: 900 };

  test('takes an address as the projector shows it, and resumes a match quietly', async ({
    site,
    folder,
  }) => {
    const arena = await openArena(site, ['Sam'], { settings: CAMPAIGN });
    const play = (...where) =>
      p2life(['play', ...where, '--bot', 'easy', '--name', 'Cy'], { cwd: folder });
    const first = play(arena.url.replace('http://', ''));
    await first.prints(/You are in/);
    await arena.host({ type: 'start' });
    await expect
      .poll(async () => (await site.clock.advance(500), first.stdout))
      .toMatch(/round 1 is locked/);
    const sam = await site.join((await arena.you('Sam')).room, 'Sam');
    await sam.place([[sam.view.you === 'blue' ? 0 : 15, 0]], true);
    await site.runUntil(sam, ({ view }) => view.round === 2 && view.phase === 'placing');
    await first.prints(/round 2 is locked/);
    await first.kill();

    const code = arena.code.toLowerCase().replace(/..../, '$& ');
    expect((await play(code).ended).stderr).toContain('A code needs its server too');
    const second = play(code, '--server', new URL(arena.url).host);
    await expect
      .poll(async () => (await site.clock.advance(500), second.stdout))
      .toMatch(/Sam is placing/);
    await sam.place([], true);
    await site.runUntil(sam, ({ view }) => view.round === 3 && view.phase === 'placing');
    await second.prints(/round 3 is locked/);
    expect(await second.kill()).toMatchObject({
      stderr: '',
      stdout: expect.not.stringContaining('round 2 is'),
    });
  });

  test('tells the room why its bot resigned', async ({ site, folder }) => {
    writeFiles(folder, {
      'bot.mjs': 'export default (view) => (view.round > 1 ? [[99, 0]] : [[0, 0]]);',
    });
    const room = await site.createRoom({ ...CAMPAIGN, bots: { orange: 'easy' } });
    const program = p2life(['play', site.urlOf(room), '--bot', 'bot.mjs'], { cwd: folder });
    await program.prints(/locked in/);
    const watcher = await site.join(room);
    await site.runUntil(watcher, ({ view }) => view.phase === 'finished');
    await program.kill();
    expect(watcher.view.result).toMatchObject({ reason: 'resignation', cause: 'illegal' });
  });
});

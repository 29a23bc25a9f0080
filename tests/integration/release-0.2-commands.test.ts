// What release 0.2 added to the command line and for bots, as a script of that day would use it.
// Its exports are those of release 0.1, which release-exports.test.ts pins.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { call, get, SMALL } from '../support/outside-program.ts';
import { jsonLines, p2life, PLAIN_ENV } from '../support/program.ts';
import { expectRecordedAnswers } from '../support/release-0.2-answers.ts';
import {
  PLAYER_IDS,
  recorded,
  releaseFile,
  restoreRelease,
  STOPPED_AT,
} from '../support/release-0.2.ts';
import { placeFor, siteWith } from '../support/servers.ts';
import { test } from '../support/site-test.ts';
import { STORES } from '../support/stores.ts';

const [NUMBER, TEXT] = [expect.any(Number), expect.any(String)];

/** Runs a command that must succeed, and returns what it printed. */
async function output(args, options?) {
  const { code, stdout, stderr } = await p2life(args, options).ended;
  expect(code, stderr).toBe(0);
  return stdout;
}

/** Waits for a condition while the server's fake clock runs. */
function inTime(site, read) {
  return expect.poll(async () => (await site.clock.advance(500), read()), { interval: 25 });
}

for (const { command, stdin, code, stdout } of recorded('commands.json')) {
  test(`p2life ${command} prints what it did`, async () => {
    const program = p2life(command.split(' '));
    program.process.stdin.end(stdin);
    const ended = await program.ended;
    expect(ended.code, ended.stderr).toBe(code);
    if (command.includes('--json'))
      expect(jsonLines(ended.stdout)).toMatchObject(jsonLines(stdout));
    else expect(ended.stdout).toBe(stdout);
  });
}

test('convert writes a macrocell file', async ({ folder }) => {
  const file = join(folder, 'toad.mc');
  await output(['convert', 'examples/toad.init', file]);
  expect(readFileSync(file, 'utf8')).toMatch(/^\[M2\]/);
});

test('review gives the same fields, though a later one may judge otherwise', async () => {
  const review = JSON.parse(await output(['review', releaseFile('replay.json'), '--json']));
  const move = { verdict: TEXT, loss: NUMBER, better: expect.arrayContaining([[NUMBER, NUMBER]]) };
  expect(review).toMatchObject({ rounds: [{ chance: NUMBER, blue: move, orange: move }] });
  expect([1, null]).toContain(review.turningPoint);
});

test('a bot on the line protocol is told the same all through a Campaign against one in CommonJS', async ({
  folder,
}) => {
  copyFileSync(releaseFile('line-bot.js'), join(folder, 'line-bot.mjs'));
  copyFileSync(releaseFile('commonjs-bot.cjs'), join(folder, 'commonjs-bot.cjs'));
  const bots = [`cmd:"${process.execPath}" line-bot.mjs`, 'commonjs-bot.cjs'];
  const args = ['tournament', ...bots, ...'--games 1 --mode campaign --json'.split(' ')];
  const printed = await output(args, { cwd: folder, env: { ...PLAIN_ENV, NOTES: folder } });
  const interval = [NUMBER, NUMBER];
  expect(JSON.parse(printed)).toMatchObject({
    pairs: [{ a: TEXT, b: TEXT, winsA: 1, winsB: 0, draws: 0 }],
    standings: [
      { bot: TEXT, wins: 1, losses: 0, draws: 0, score: 1, interval },
      { bot: TEXT, wins: 0, losses: 1, draws: 0, score: 0, interval },
    ],
  });
  const seed = expect.stringMatching(/^\d{1,10}$/);
  expect(jsonLines(readFileSync(join(folder, 'requests.jsonl'), 'utf8'))).toMatchObject(
    recorded('line-requests.json').map((request) => ({ ...request, seed })),
  );
});

test('play joins an arena with a bot, plays, and ends with it', async ({ site, folder }) => {
  const settings = { ...SMALL, mode: 'duel', seconds: 900 };
  const { id, url } = (await call(site, 'host', 'POST arenas', { settings, seconds: 3600 })).body;
  const command = (type, fields?) =>
    call(site, 'host', `POST arenas/${id}/commands`, { type, ...fields });
  const arena = () => get(site, null, `arenas/${id}`);

  const program = p2life(['play', url, '--bot', 'level1', '--name', 'Ada'], { cwd: folder });
  onTestFinished(() => program.kill());
  await expect.poll(arena).toMatchObject({ players: [{ name: 'Ada', program: true }] });
  await command('set', { bot: 'level1' });
  await command('start');
  await inTime(site, async () => (await arena()).matches).not.toEqual([]);
  await command('end');
  await inTime(site, () => program.process.exitCode).toBe(0);
  expect((await arena()).matches[0]).toMatchObject({ result: { reason: 'score' } });
});

test('copy-store carries over all that the release stored', async () => {
  const [from, to] = [await placeFor('SQLite'), await placeFor(STORES.at(-1))];
  await restoreRelease('SQLite', from);
  await output(['copy-store', from.where, to.where]);
  await expectRecordedAnswers(await siteWith({ where: to.where, time: STOPPED_AT }), 'the copy');
});

test('the owner finds, renames and removes players', async () => {
  const place = await placeFor('SQLite');
  await restoreRelease('SQLite', place);
  const site = await siteWith({ where: place.where, time: STOPPED_AT });
  const owner = (...words) => output(['player', ...words, ...place.flags]);
  const { traveller, challenger } = PLAYER_IDS;
  expect(await owner('find', 'travel')).toMatch(new RegExp(`^${traveller} +Traveller`));

  const profile = (id) => get(site, null, `players/${id}`);
  await Promise.all([
    owner('rename', traveller, 'Player 7'),
    owner('remove', challenger),
    inTime(site, () => Promise.all([traveller, challenger].map(profile))).toMatchObject([
      { name: 'Player 7' },
      { code: 'unknown-player' },
    ]),
  ]);
});

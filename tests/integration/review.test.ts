import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect } from 'vitest';
import { reviewOf } from '../../shared/analysis/review.ts';
import { botMatch } from '../support/matches.ts';
import { LIVELY } from '../support/openings.ts';
import { jsonLines, p2life } from '../support/program.ts';
import { referenceDuel } from '../support/reference.ts';
import { test } from '../support/site-test.ts';

const SMALL = { mode: 'campaign', width: 24, height: 16, cells: 15, rounds: 2, generations: 15 };

test('p2life review gives a line for each room and file, or the same in words', async ({
  site,
  folder,
}) => {
  const { room, blue } = await site.revealMatch({ generations: 10 }, LIVELY);
  await site.runUntil(blue, ({ view }) => view.phase === 'finished');
  const replays = [
    (await site.request(`api/rooms/${room}/replay`)).body,
    botMatch({ blue: 'easy', orange: 'hard' }, 1, SMALL),
  ];
  const file = join(folder, 'match.json');
  writeFileSync(
    file,
    JSON.stringify({ ...replays[1], players: { blue: 'A\x1b[2Jda', orange: 'Bo' } }),
  );
  const { stdout } = await p2life(['review', site.urlOf(room), file, '--json']).ended;
  const reviews = replays.map((replay) => [...reviewOf(replay)]);
  const moveOf = ({ verdict, rank, stamp }) => ({
    verdict,
    rank,
    stamp: stamp.cells,
    reason: expect.stringMatching(/^[A-Z].+\.$/),
    loss: expect.any(Number),
    better: expect.any(Array),
  });
  expect(jsonLines(stdout).map(({ rounds }) => rounds)).toEqual(
    reviews.map((rounds) =>
      rounds.map(({ blue, orange, luck }) => ({
        chance: expect.any(Number),
        blue: moveOf(blue),
        orange: moveOf(orange),
        luck,
      })),
    ),
  );

  const words = (await p2life(['review', file]).ended).stdout;
  const { name, cells } = reviews[1][1].blue.stamp;
  expect(words).toContain(`${name} at ${cells.join(' ')} gains +`);
  expect(words).toMatch(/Bo won, \d+ to \d+\. .+ moves decided it/);
  expect(words).toContain('the turning point');
  expect(words).not.toContain('\x1b');
});

test('p2life review names a file that does not add up, and refuses a match under way', async ({
  site,
  folder,
}) => {
  const replay = botMatch({ blue: 'easy', orange: 'easy' }, 1, SMALL);
  const file = join(folder, 'match.json');
  writeFileSync(file, JSON.stringify({ ...replay, rounds: replay.rounds.slice(0, 1) }));
  expect(await p2life(['review', file]).ended).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/match\.json: The stored result/),
  });
  const { room } = await site.revealMatch({}, LIVELY);
  expect((await p2life(['review', site.urlOf(room)]).ended).stderr).toContain(
    'until the match is over',
  );
});

test("a link's preview shows the last board and the result, but not before the frames reach it", async ({
  site,
}) => {
  const settings = { width: 48, height: 32, generations: 40 };
  const { room, blue } = await site.startMatch(settings);
  await blue.send({ type: 'sit', name: '"><b>$& Ada' });
  await blue.place(LIVELY.blue, true);
  await site.clients[1].place(LIVELY.orange, true);
  await blue.reaches('running');
  const tags = async () => {
    const html = await (await fetch(`${site.urlOf(room)}?generation=3`)).text();
    return Object.fromEntries(
      [...html.matchAll(/"og:(\w+)" content="([^"]*)"/g)].map(([, ...tag]) => tag),
    );
  };
  const picture = `${site.urlOf(room)}/preview.png`;
  expect((await tags()).title).toBe('Join this match of P2life');
  expect((await fetch(picture)).status).toBe(409);

  await site.runUntil(blue, ({ view }) => view.phase === 'finished');
  const { boards, score } = referenceDuel(settings, LIVELY, 7);
  expect(await tags()).toMatchObject({
    title: expect.stringMatching(/^&quot;&gt;&lt;b&gt;\$&amp; Ada against Orange: .+ wins$/),
    description: expect.stringContaining(`${Math.max(score.blue, score.orange)} squares`),
    image: picture,
  });
  const png = Buffer.from(await (await fetch(picture)).arrayBuffer());
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  const markAt = (x, y) => {
    const at = ((18 + y * 12 + 6) * info.width + 112 + x * 12 + 6) * info.channels;
    return data[at + 2] === 255 ? 'A' : data[at] === 255 ? 'B' : '.';
  };
  expect(boards.at(-1).map((row, y) => row.replace(/./g, (_, x) => markAt(x, y)))).toEqual(
    boards.at(-1),
  );
  expect((await fetch(`${site.urlOf('nowhere')}/preview.png`)).status).toBe(404);
});

test('forecast: false outlasts a restart and a rematch, and stays out of the replay', async ({
  site,
}) => {
  expect((await site.request('api/rooms', { forecast: 'no' })).body.error).toBe(
    'forecast must be of type boolean.',
  );
  expect((await site.join(await site.createRoom())).view.forecast).toBe(true);
  const { room, blue, orange } = await site.revealMatch(
    { generations: 1, forecast: false },
    LIVELY,
  );
  await site.runUntil(blue, ({ view }) => view.phase === 'finished');
  for (const player of [blue, orange]) await player.send({ type: 'rematch' });
  await blue.until(({ view }) => view.rematch.room);
  await site.halt();
  await site.boot();
  expect((await site.join(blue.view.rematch.room)).view.forecast).toBe(false);
  expect(JSON.stringify((await site.request(`api/rooms/${room}/replay`)).body)).not.toContain(
    'forecast',
  );
});

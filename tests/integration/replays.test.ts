import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { ReplayPlayback } from '../../client/replay/playback.ts';
import { quickDraft } from '../../shared/bots/search.ts';
import { rowsOf } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { parseReplay } from '../../shared/match/replay.ts';
import { Playback } from '../../shared/match/round.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';
import { LIVELY } from '../support/openings.ts';
import { jsonLines, p2life } from '../support/program.ts';
import { test } from '../support/site-test.ts';

test.for([1, 2, 3])(
  "live frames, the page's replay and p2life replay agree, across jumps too (seed %i)",
  async (seed, { site, folder }) => {
    const settings = {
      mode: 'campaign',
      width: 20,
      height: 12,
      cells: 14,
      rounds: 4,
      generations: 100,
      speed: 60,
      seconds: null,
    };
    const match = await site.startMatch(settings);
    const random = seededRandom(seed);
    for (let round = 1; round <= 4; round++) {
      for (const side of ['blue', 'orange']) {
        const player = match[side];
        await site.runUntil(player, ({ view }) => view.phase === 'placing' && view.round === round);
        const turn = makeTurn(
          player.view.settings,
          player.positions.at(-1) ?? emptyPosition(settings),
          side,
        );
        await player.place(quickDraft(turn, random), true);
      }
    }
    await site.runUntil(match.blue, ({ view }) => view.phase === 'finished');

    const text = await (await fetch(`${site.root}api/rooms/${match.room}/replay`)).text();
    const { positions } = new ReplayPlayback(parseReplay(text));
    const live = match.blue.positions;
    expect([positions.length, live.length < 404]).toEqual([404, true]);
    expect(live).toEqual(live.map(({ round, generation }) => positions[generation + round - 1]));

    writeFileSync(join(folder, 'match.json'), text);
    const lines = [
      ...positions.map(({ generation, board }) => ({ generation, rows: rowsOf(board) })),
      { result: match.blue.view.result },
    ];
    const link = site.urlOf(match.room);
    for (const source of [link, link.replace('http://', ''), join(folder, 'match.json')]) {
      expect(jsonLines((await p2life(['replay', source, '--json']).ended).stdout)).toEqual(lines);
    }
  },
);

test('neither a replay nor a running round is handed out early', async ({ site }) => {
  const { room, blue } = await site.revealMatch({ rounds: 2, generations: 10 }, LIVELY);
  expect((await site.request(`api/rooms/${room}/last-round`)).status).toBe(409);
  await site.runUntil(blue, ({ view }) => view.phase === 'placing');
  const seen = blue.transcript.filter(([event]) => event === 'frame').map(([, frame]) => frame);
  expect((await site.request(`api/rooms/${room}/last-round`)).body.frames).toEqual(seen);
  expect(await p2life(['replay', site.urlOf(room)]).ended).toMatchObject({
    code: 1,
    stderr: 'p2life: There is no replay until the match is over.\n',
  });
});

test('the last round is packed once for all who ask, and unpacked for a client that cannot', async ({
  site,
}) => {
  const { room, blue, orange } = await site.revealMatch({ rounds: 2, generations: 10 }, LIVELY);
  await site.runUntil(blue, ({ view }) => view.phase === 'placing');
  const fetchAs = async (encoding) => {
    const response = await fetch(`${site.root}api/rooms/${room}/last-round`, {
      headers: { 'accept-encoding': encoding },
    });
    return [response.headers.get('content-encoding'), await response.json()];
  };
  const steps = vi.spyOn(Playback.prototype, 'step');
  onTestFinished(() => steps.mockRestore());
  const [[, first], ...rest] = await Promise.all(['gzip', 'gzip, br', 'identity'].map(fetchAs));
  expect(rest).toEqual([
    ['gzip', first],
    [null, first],
  ]);
  expect(steps).toHaveBeenCalledTimes(10);

  for (const player of [blue, orange]) await player.place([], true);
  expect((await fetchAs('gzip'))[1].code).toBe('not-now');
  await site.runUntil(blue, ({ view }) => view.phase === 'finished');
  expect(parseFrame((await fetchAs('gzip'))[1].frames[0]).round).toBe(2);
});

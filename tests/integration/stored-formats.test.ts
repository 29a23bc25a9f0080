// What a release has stored must open in every later one, so these samples are never rewritten.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { parseShareFragment } from '../../shared/formats/share.ts';
import { rowsOf } from '../../shared/life/board.ts';
import { LIVELY } from '../support/openings.ts';
import { Site } from '../support/site.ts';

test('a database of format 1 gives back its finished match, and its unfinished one goes on', async () => {
  const site = new Site();
  const database = new Database(join(site.folder.path, 'p2life.db'));
  database.exec(readFileSync('tests/fixtures/database-1.sql', 'utf8'));
  database.close();
  site.clock.time += 60_000;
  await site.boot();
  onTestFinished(() => site.stop());

  expect((await site.request('api/rooms/0000000000000000done/replay')).body).toMatchObject({
    rounds: [{ placements: LIVELY, seed: 7 }],
    result: { winner: null, score: { blue: 146, orange: 146 } },
  });
  const [blue, orange] = await Promise.all(
    ['blue', 'orange'].map((name) => site.join('0000000000000placing', name)),
  );
  expect(blue.view).toMatchObject({
    round: 2,
    draft: {
      cells: [
        [1, 1],
        [2, 1],
        [3, 1],
      ],
      locked: true,
    },
  });
  await orange.place([], true);
  await site.runUntil(blue, ({ view }) => view.phase === 'finished');
  expect(blue.generations.at(-1)).toBe(20);
});

test('a share link of format 1 opens', async () => {
  const { board, rule, grid } = await parseShareFragment(
    '#p1=H4sIAAAAAAAAA6tQsFUw0VGoVLBVMNZRKCrNSVWwVQgwyslMS7UKMdEx5nJ0UtFzVDHWc1LkAgD8hcE2LAAAAA',
  );
  expect([rowsOf(board), rule.kind, grid.edges]).toEqual([
    ['AB..', '.A..', '...B'],
    'p2life',
    'wrap',
  ]);
});

import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeEach, expect } from 'vitest';
import * as kit from '../../shared/index.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { roundBoundaries } from '../../shared/match/replay.ts';
import { writeFiles } from '../support/folders.ts';
import { p2life, requireCommand } from '../support/program.ts';
import { test } from '../support/site-test.ts';

beforeEach(({ skip }) => requireCommand('python3', skip));

function play(folder, bot, ...flags) {
  const terms = ['--mode', 'campaign', '--games', '1', '--timeout', '50', '--json'];
  return p2life(['tournament', bot, '--against', 'level3', ...terms, ...flags], { cwd: folder })
    .ended;
}

test('every function gives what the JavaScript one gives', async ({ folder }) => {
  writeFiles(folder, {
    'bot.py': `import json, p2life as p
def choose(view):
    cells = p.shifted(p.STAMPS[0].cells, 2, 3 * view.round)
    cells = [cell for cell in cells if p.is_legal(view, cell)]
    end = p.simulate(view, cells, [], 7)
    board = view.position.board
    json.dump({
        "view": [view.side, view.enemy, view.round, view.budget, view.position.generation],
        "settings": vars(view.settings),
        "stamps": [[s.name, p.rotated(s.cells), p.flipped(s.cells), s.cells] for s in p.STAMPS],
        "legal": p.legal_squares(view),
        "faults": [bool(p.draft_fault(view, each)) for each in (cells, cells[:1] * 2, [(-1, 0)], p.legal_squares(view))],
        "end": [end.score, end.live, end.board, end.territory],
        "wake": p.wake(view, cells),
        "board": [p.cells_of(board, "orange"), p.count_cells(board), p.rows_of(board)],
        "sides": [p.side_at(end.territory, x, 9) for x in range(-1, 49)],
        "made": p.make_board(view.settings, {"orange": cells}),
    }, open(f"{view.round}.json", "w"))
    return cells
p.play(choose)`,
  });
  expect((await play(folder, 'bot.py', '--replays', '.')).stderr).toBe('');
  const read = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const replay = read('1-bot-level3.json');
  const { settings } = replay;
  const view = makeTurn(settings, roundBoundaries(replay)[2], 'blue');
  const cells = replay.rounds[2].placements.blue;
  const end = kit.simulate(view, cells, [], 7);
  const { board } = view.position;
  const { width, height, rounds, generations, edges, scoring } = settings;
  expect(read('3.json')).toEqual({
    view: ['blue', 'orange', 3, 8, 60],
    settings: { width, height, rounds, generations, edges, scoring },
    stamps: kit.STAMPS.map(({ name, cells }) => [
      name,
      kit.rotated(cells),
      kit.flipped(cells),
      cells,
    ]),
    legal: kit.legalSquares(view),
    faults: [false, true, true, true],
    end: [end.score, end.live, kit.rowsOf(end.board), kit.rowsOf(end.territory)],
    wake: kit.wake(view, cells),
    board: [kit.cellsOf(board, 'orange'), kit.countCells(board), kit.rowsOf(board)],
    sides: Array.from({ length: 50 }, (_, x) => kit.sideAt(end.territory, x - 1, 9)),
    made: kit.rowsOf(kit.makeBoard(settings, { orange: cells })),
  });
});

test('the examples are ever stronger, the last beats level 3, and a seed repeats', async ({
  folder,
}) => {
  const run = (name) => play(folder, resolve(`examples/bots/${name}.py`), '--games', '20');
  const endings = [await run('stamper'), await run('aimer'), await run('thinker')];
  const [stamper, aimer, thinker] = endings.map(({ stdout }) => JSON.parse(stdout).pairs[0].winsA);
  expect([stamper < aimer, aimer < thinker, thinker >= 17]).toEqual([true, true, true]);
  const lines = ({ stderr }) => stderr.split('\n').sort();
  expect(lines(await run('stamper'))).toEqual(lines(endings[0]));
}, 120_000);

test.for([
  ['def choose(view): pass', 'TypeError: choose returned None. Return one list of cells'],
  ['def choose(view): return (3, 4)', 'choose returned (3, 4). Return one list'],
  ['def choose(view): input()', 'A bot cannot use input()'],
  ['def choose(view): view.board', 'A view has no board. It has side'],
  ['def choose(view): p2life.shifted(p2life.STAMPS[0], 1, 1)', 'Use its .cells.'],
  ['def choose(view): return [(1.5, 2)]', 'choose returned [(1.5, 2)]'],
  ['def choose(view): p2life.simulate(view, [(40, 1)])', 'ValueError: (40,1) is outside your home'],
  ['def choose(view):\n  while True: pass', 'did not answer within 3 s\n'],
])('%j fails with its cause', async ([source, reason], { folder }) => {
  writeFiles(folder, { 'bot.py': `import p2life\n${source}\np2life.play(choose)` });
  const flags = reason.includes('3 s') ? ['--timeout', '3'] : [];
  expect(/^Game 1: .*\n/m.exec((await play(folder, 'bot.py', ...flags)).stderr)[0]).toContain(
    reason,
  );
});

test('a program that reads the protocol itself can still import the kit', async ({ folder }) => {
  writeFiles(folder, {
    'bot.py': `import p2life
while True:
    if input() == "go": print(*(f"{x},{y}" for x, y in p2life.STAMPS[0].cells))`,
  });
  expect(await play(folder, 'bot.py', '--rounds', '1')).toMatchObject({ code: 0, stderr: '' });
});

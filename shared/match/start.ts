// A start is a position that a match begins from, in place of the empty board.
import * as z from 'zod/mini';
import { type Board, countCells, makeBoard, rowsOf, setSquare, SIDES } from '../life/board.ts';
import { Refusal } from '../text/refusal.ts';
import { makeTurn } from './placement.ts';
import { claimTerritory, type Position } from './position.ts';
import { budgetFor, homeZone, RANGES, type Settings } from './settings.ts';

/** Whether a room's start was shuffled, or is a position that its maker chose. */
export const START_KINDS = ['shuffled', 'position'] as const;
export type StartKind = (typeof START_KINDS)[number];

/** A start as the API and replay files write it: rows of `.`, `A` for blue and `B` for orange. */
export const startRowsSchema = z.object({
  board: z.array(z.string()),
  territory: z.optional(z.array(z.string())),
});
export type StartRows = z.infer<typeof startRowsSchema>;

export function makeStartRows({ board, territory }: Position): StartRows {
  return { board: rowsOf(board), territory: rowsOf(territory) };
}

function parseRows(rows: readonly string[], field: string, settings: Settings): Board {
  const { width, height } = settings;
  if (rows.length !== height)
    throw new Refusal('invalid', { key: 'start-height', field, rows: rows.length, height });
  const board = makeBoard(settings);
  for (const [y, row] of rows.entries()) {
    const [mark] = /[^.AB]/u.exec(row) ?? [];
    if (mark) throw new Refusal('invalid', { key: 'start-mark', field, y, mark });
    if (row.length !== width)
      throw new Refusal('invalid', { key: 'start-width', field, y, length: row.length, width });
    for (let x = 0; x < width; x++)
      if (row[x] !== '.') setSquare(board, x, y, row[x] === 'A' ? 'blue' : 'orange');
  }
  return board;
}

/** Reads a start, or refuses it. A live cell owns its square, whatever the territory says. */
export function parseStart(rows: StartRows, settings: Settings): Position {
  const board = parseRows(rows.board, 'start.board', settings);
  const territory = parseRows(rows.territory ?? rows.board, 'start.territory', settings);
  claimTerritory(territory, board);
  const start = { round: 0, generation: 0, board, territory };
  for (const side of SIDES) {
    if (countCells(makeTurn(settings, start, side).legal)[side] === 0)
      throw new Refusal('invalid', { key: 'start-no-room', side });
  }
  return start;
}

/** The settings of a new match that plays out what is left of this one, from a round's end. */
export function remainingSettings(settings: Settings, { round }: Position): Settings {
  const zone = homeZone(settings, 'blue');
  const cells = Math.min(budgetFor(settings, round + 1), zone.width * zone.height);
  return {
    ...settings,
    rounds: Math.max(1, settings.rounds - round),
    cells: Math.max(RANGES.cells[0], cells),
  };
}

// Steps one board, skipping the tiles that are not changing.
//
// Each generation overwrites the one before last. If a tile and its neighbours are as they were two
// generations ago, and no coin was flipped there, the result is already in place. So empty space,
// still lifes and period-2 oscillators cost nothing.
import {
  CHANGED,
  CHANGED_EAST,
  CHANGED_NORTH,
  CHANGED_SOUTH,
  CHANGED_WEST,
  COIN_FLIPPED,
  columns,
  countSquares,
  height,
  INHABITED,
  joinEdges,
  maskOf,
  NEAR_EDGE,
  newBoard,
  pack,
  packedWords,
  planeBytes,
  reserve,
  rowBytes,
  sides,
  startGrid,
  unpack,
  VECTOR,
  wraps,
} from './grid';
import { stepLife } from './life';
import { setRule } from './rule';
import { mix, setCoin, stepP2life } from './p2life';

/** A tile is one vector wide, and this many rows high. */
const TILE_ROWS = 32;

/** A census is three 32-bit numbers: blue cells, orange cells and a hash. */
const CENSUS_BYTES: i32 = 12;

/** A band is a row of tiles. */
let bands = 0;
/** `front` is the current generation, and `back` the one before it. */
let front: i32 = 0;
let back: i32 = 0;
/** For each tile, the steps for which it must be computed: bit 0 this one, bit 1 the next, and so on. */
let due: i32 = 0;
/**
 * Each board caches a census for each tile, followed by their total. A flag says which are valid.
 */
let frontCensusValid: i32 = 0;
let backCensusValid: i32 = 0;
let frontCensus: i32 = 0;
let backCensus: i32 = 0;
/** The buffer through which JavaScript passes one packed bit plane in or out. */
let packed: i32 = 0;

/** Allocates an empty board, and returns the address of the buffer for its bit planes. */
export function startEngine(
  width: i32,
  rows: i32,
  wrap: bool,
  colours: i32,
  birth: i32,
  survival: i32,
): i32 {
  startGrid(width, rows, wrap, colours);
  setRule(birth, survival);
  bands = (height + TILE_ROWS - 1) / TILE_ROWS;
  const tiles = bands * columns;
  front = newBoard();
  back = newBoard();
  frontCensusValid = reserve(tiles);
  backCensusValid = reserve(tiles);
  frontCensus = reserve((tiles + 1) * CENSUS_BYTES);
  backCensus = reserve((tiles + 1) * CENSUS_BYTES);
  due = reserve(tiles);
  // Every tile is computed for the first two steps, as there is no generation before last to reuse.
  memory.fill(due, 0b11, tiles);
  packed = reserve(packedWords() * height * 4);
  return packed;
}

export function importPlane(side: i32): void {
  unpack(packed, front + side * planeBytes);
}

export function exportPlane(side: i32, previous: bool): void {
  pack((previous ? back : front) + side * planeBytes, packed);
}

/**
 * Schedules a tile, and the neighbours that its change may affect, for the next step. It always
 * wraps, which is harmless.
 */
function wake(band: i32, column: i32, report: i32): void {
  const west = report & CHANGED_WEST ? (column == 0 ? columns : column) - 1 : column;
  const east = report & CHANGED_EAST ? (column == columns - 1 ? 0 : column + 1) : column;
  if (report & CHANGED_NORTH) wakeBand((band == 0 ? bands : band) - 1, west, column, east);
  wakeBand(band, west, column, east);
  if (report & CHANGED_SOUTH) wakeBand(band == bands - 1 ? 0 : band + 1, west, column, east);
}

function wakeBand(band: i32, west: i32, column: i32, east: i32): void {
  makeDue(band * columns + west, 0b10);
  makeDue(band * columns + column, 0b10);
  makeDue(band * columns + east, 0b10);
}

function makeDue(tile: i32, steps: i32): void {
  store<u8>(due + tile, load<u8>(due + tile) | steps);
}

/** Whether a tile has a live cell. Finding one saves the extinction check from taking a census. */
function hasLife(board: i32, column: i32, top: i32, rows: i32): bool {
  for (let side = 0; side < sides; side++) {
    for (let y = top; y < top + rows; y++)
      if (v128.any_true(v128.load(board + side * planeBytes + y * rowBytes + column * VECTOR)))
        return true;
  }
  return false;
}

/**
 * Steps one generation, and returns the bitwise OR of the reports of the tiles that it computed.
 */
export function step(seed: i32, generation: i32): i32 {
  if (wraps) joinEdges(front);
  setCoin(seed, generation);
  let reports = 0;
  for (let band = 0, tile = 0; band < bands; band++) {
    const top = band * TILE_ROWS;
    const rows = min(TILE_ROWS, height - top);
    for (let column = 0; column < columns; column++, tile++) {
      if ((load<u8>(due + tile) & 1) == 0) continue;
      const report =
        sides == 1
          ? stepLife(front, back, column, top, rows)
          : stepP2life(front, back, column, top, rows);
      reports |= report;
      if (!(reports & INHABITED) && hasLife(back, column, top, rows)) reports |= INHABITED;
      // The coin depends on the generation, so the same squares may give another result two steps
      // on.
      if (report & COIN_FLIPPED) makeDue(tile, 0b100);
      if ((report & CHANGED) == 0) continue;
      store<u8>(backCensusValid + tile, 0);
      wake(band, column, report);
      if (band == 0 || band == bands - 1 || column == 0 || column == columns - 1)
        reports |= NEAR_EDGE;
    }
  }
  for (let tile = 0; tile < bands * columns; tile += 16)
    v128.store(due + tile, i8x16.shr_u(v128.load(due + tile), 1));
  swapBoards();
  return reports;
}

function swapBoards(): void {
  const board = front;
  const valid = frontCensusValid;
  const census = frontCensus;
  front = back;
  frontCensusValid = backCensusValid;
  frontCensus = backCensus;
  back = board;
  backCensusValid = valid;
  backCensus = census;
}

/** Recounts the tiles that have changed, and gives the address of the board's census. */
export function takeCensus(): i32 {
  const total = frontCensus + bands * columns * CENSUS_BYTES;
  for (let tile = 0; tile < bands * columns; tile++) {
    if (load<u8>(frontCensusValid + tile)) continue;
    store<u8>(frontCensusValid + tile, 1);
    recount(tile, total);
  }
  return total;
}

function recount(tile: i32, total: i32): void {
  const census = frontCensus + tile * CENSUS_BYTES;
  const top = (tile / columns) * TILE_ROWS;
  const column = tile % columns;
  const mask = maskOf(column);
  let hash = 0;
  for (let side = 0; side < sides; side++) {
    let cells = 0;
    for (let y = top; y < min(top + TILE_ROWS, height); y++) {
      const offset = side * planeBytes + y * rowBytes + column * VECTOR;
      const squares = v128.and(v128.load(front + offset), mask);
      if (!v128.any_true(squares)) continue;
      cells += countSquares(squares);
      hash += hashOf(
        i64x2.extract_lane(squares, 1),
        hashOf(i64x2.extract_lane(squares, 0), offset),
      );
    }
    updateTotal(census + side * 4, total + side * 4, cells);
  }
  updateTotal(census + 8, total + 8, hash);
}

function hashOf(squares: u64, salt: u32): u32 {
  return mix(mix(salt * 0x9e3779b9 + u32(squares)) + u32(squares >> 32));
}

/** Stores a tile's new value at `part`, and adjusts the total by the difference. */
function updateTotal(part: i32, total: i32, value: i32): void {
  store<i32>(total, load<i32>(total) + value - load<i32>(part));
  store<i32>(part, value);
}

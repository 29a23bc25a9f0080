// A board that runs on, skipping its quiet regions.
//
// Each generation is written over the one before last. If a tile and its neighbours are as they were
// two generations ago, and no coin was flipped there, what would be written is there already. So
// empty space, still lifes and period-2 oscillators cost nothing.
import {
  CHANGED,
  COIN_FLIPPED,
  columns,
  countSquares,
  height,
  INHABITED,
  joinEdges,
  maskOf,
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

let bands = 0;
let front: i32 = 0;
let back: i32 = 0;
/** For each tile, the steps for which it must be computed: bit 0 this one, bit 1 the next, and so on. */
let due: i32 = 0;
/** For each tile of each board, whether its census still holds; and those censuses, with their total last. */
let frontCounted: i32 = 0;
let backCounted: i32 = 0;
let frontCensus: i32 = 0;
let backCensus: i32 = 0;
/** Room for one packed plane, on its way in or out. */
let packed: i32 = 0;

/** Lays out an empty board, and gives the address through which its planes pass. */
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
  frontCounted = reserve(tiles);
  backCounted = reserve(tiles);
  frontCensus = reserve((tiles + 1) * CENSUS_BYTES);
  backCensus = reserve((tiles + 1) * CENSUS_BYTES);
  due = reserve(tiles);
  // Nothing is known of two generations ago until two have run.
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

/** Makes a tile and the eight around it due next. Past a dead edge that is needless, but harmless. */
function wake(band: i32, column: i32): void {
  const west = (column == 0 ? columns : column) - 1;
  const east = column == columns - 1 ? 0 : column + 1;
  wakeBand((band == 0 ? bands : band) - 1, west, column, east);
  wakeBand(band, west, column, east);
  wakeBand(band == bands - 1 ? 0 : band + 1, west, column, east);
}

function wakeBand(band: i32, west: i32, column: i32, east: i32): void {
  makeDue(band * columns + west, 0b10);
  makeDue(band * columns + column, 0b10);
  makeDue(band * columns + east, 0b10);
}

function makeDue(tile: i32, steps: i32): void {
  store<u8>(due + tile, load<u8>(due + tile) | steps);
}

/** Seeing one live cell spares a census to those who only ask whether all have died. */
function hasLife(board: i32, column: i32, top: i32, rows: i32): bool {
  for (let side = 0; side < sides; side++) {
    for (let y = top; y < top + rows; y++)
      if (v128.any_true(v128.load(board + side * planeBytes + y * rowBytes + column * VECTOR)))
        return true;
  }
  return false;
}

/** Gives the reports of all the tiles that it computed, together. */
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
      // A coin may fall otherwise when the same squares come round again.
      if (report & COIN_FLIPPED) makeDue(tile, 0b100);
      if ((report & CHANGED) == 0) continue;
      store<u8>(backCounted + tile, 0);
      wake(band, column);
    }
  }
  for (let tile = 0; tile < bands * columns; tile += 16)
    v128.store(due + tile, i8x16.shr_u(v128.load(due + tile), 1));
  swapBoards();
  return reports;
}

function swapBoards(): void {
  const board = front;
  const counted = frontCounted;
  const census = frontCensus;
  front = back;
  frontCounted = backCounted;
  frontCensus = backCensus;
  back = board;
  backCounted = counted;
  backCensus = census;
}

/** Recounts the tiles that have changed, and gives the address of the board's census. */
export function takeCensus(): i32 {
  const total = frontCensus + bands * columns * CENSUS_BYTES;
  for (let tile = 0; tile < bands * columns; tile++) {
    if (load<u8>(frontCounted + tile)) continue;
    store<u8>(frontCounted + tile, 1);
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
    replace(census + side * 4, total + side * 4, cells);
  }
  replace(census + 8, total + 8, hash);
}

function hashOf(squares: u64, salt: u32): u32 {
  return mix(mix(salt * 0x9e3779b9 + u32(squares)) + u32(squares >> 32));
}

function replace(part: i32, total: i32, value: i32): void {
  store<i32>(total, load<i32>(total) + value - load<i32>(part));
  store<i32>(part, value);
}

// Playouts for the bots: many pairs of drafts are placed, run and scored from one position.
import {
  columns,
  copyBoard,
  countSquares,
  height,
  isSet,
  joinEdges,
  newBoard,
  packedWords,
  planeBytes,
  reserve,
  rowBytes,
  setSquare,
  startGrid,
  unpack,
  VECTOR,
  wraps,
} from './grid';
import { setCoin, stepP2life } from './p2life';

let startBoard: i32 = 0;
let startTerritory: i32 = 0;
let board: i32 = 0;
let spare: i32 = 0;
let territory: i32 = 0;
/**
 * The buffer shared with JavaScript. It carries in the bit planes, then the cells, and carries out
 * the counts.
 */
let exchange: i32 = 0;

/** Allocates an empty position, and returns the address of the shared buffer. */
export function startPlayouts(width: i32, rows: i32, wrap: bool, mostCells: i32): i32 {
  startGrid(width, rows, wrap, 2);
  startBoard = newBoard();
  startTerritory = newBoard();
  board = newBoard();
  spare = newBoard();
  territory = newBoard();
  exchange = reserve(max(packedWords() * height, 4 + 2 * mostCells) * 4);
  return exchange;
}

export function importStartPlane(side: i32, ofTerritory: bool): void {
  unpack(exchange, (ofTerritory ? startTerritory : startBoard) + side * planeBytes);
}

/** Gives each square under a live cell to that cell's side. */
function claimTerritory(live: i32): void {
  const orange = planeBytes;
  const owners = territory;
  for (let column = 0; column < columns; column++) {
    for (let at = column * VECTOR, down = rowBytes, end = height * down; at < end; at += down) {
      const blues = v128.load(live + at);
      const oranges = v128.load(live + orange + at);
      v128.store(owners + at, v128.or(v128.andnot(v128.load(owners + at), oranges), blues));
      v128.store(
        owners + orange + at,
        v128.or(v128.andnot(v128.load(owners + orange + at), blues), oranges),
      );
    }
  }
}

function countPlane(plane: i32): i32 {
  let cells = 0;
  for (let y = 0; y < height; y++)
    for (let column = 0; column < columns; column++)
      cells += countSquares(v128.load(plane + y * rowBytes + column * VECTOR));
  return cells;
}

/**
 * Reads blue's cells and then orange's from the buffer, as x and y pairs on empty squares. It
 * writes back four counts: blue's and orange's live cells, and then their territory.
 */
export function playOut(
  blueCells: i32,
  orangeCells: i32,
  seed: i32,
  generation: i32,
  steps: i32,
): void {
  copyBoard(startBoard, board);
  copyBoard(startTerritory, territory);
  for (let cell = 0; cell < blueCells + orangeCells; cell++) {
    const x = load<i32>(exchange + cell * 8);
    const y = load<i32>(exchange + cell * 8, 4);
    // A square that both choose stays empty.
    if (cell < blueCells) setSquare(board, x, y, true);
    else if (isSet(board, x, y)) setSquare(board, x, y, false);
    else setSquare(board + planeBytes, x, y, true);
  }
  claimTerritory(board);

  let from = board;
  let to = spare;
  for (let born = generation + 1; born <= generation + steps; born++) {
    if (wraps) joinEdges(from);
    setCoin(seed, born);
    for (let column = 0; column < columns; column++) stepP2life(from, to, column, 0, height);
    claimTerritory(to);
    const last = from;
    from = to;
    to = last;
  }
  store<i32>(exchange, countPlane(from));
  store<i32>(exchange, countPlane(from + planeBytes), 4);
  store<i32>(exchange, countPlane(territory), 8);
  store<i32>(exchange, countPlane(territory + planeBytes), 12);
}

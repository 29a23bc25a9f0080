import { type Board, countBits, lowestBit, setSquare, sideAt } from '../life/board.ts';
import { clonePosition, emptyPosition, type Position } from '../match/position.ts';
import { RANGES } from '../match/settings.ts';
import { BitReader, BitWriter } from './bits.ts';

// docs/protocol.md gives the layout. Stored rooms hold snapshots too.
const SNAPSHOT = 0;
const DELTA = 1;
const KIND_BITS = 2;

/** Encodes a whole position. */
export function makeSnapshot({ round, generation, board, territory }: Position): string {
  const bits = new BitWriter();
  bits.write(SNAPSHOT, KIND_BITS);
  for (const value of [generation, round, board.width, board.height]) bits.writeNumber(value);
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      // A live cell always stands on its own territory, so it needs no side of its own.
      const owner = sideAt(territory, x, y);
      if (owner)
        bits.write(0b100 | (owner === 'orange' ? 0b10 : 0) | (sideAt(board, x, y) ? 1 : 0), 3);
      else bits.write(0, 1);
    }
  }
  return bits.finish();
}

/** Encodes the births and deaths that turn `before` into `after`. */
export function makeDelta(generation: number, before: Board, after: Board): string {
  const { width, height, stride } = after;
  const changesIn = (word: number): number =>
    (before.blue[word] | before.orange[word]) ^ (after.blue[word] | after.orange[word]);
  let count = 0;
  for (let word = 0; word < after.blue.length; word++) count += countBits(changesIn(word));

  const bits = new BitWriter();
  bits.write(DELTA, KIND_BITS);
  bits.writeNumber(generation);
  bits.writeNumber(count);
  let next = 0;
  for (let y = 0, word = 0; y < height; y++) {
    for (let column = 0; column < stride; column++, word++) {
      for (let rest = changesIn(word); rest !== 0; rest &= rest - 1) {
        const square = y * width + column * 32 + lowestBit(rest);
        bits.writeNumber(square - next);
        next = square + 1;
        const bit = rest & -rest;
        if (after.blue[word] & bit) bits.write(0, 1);
        else if (after.orange[word] & bit) bits.write(1, 1);
      }
    }
  }
  return bits.finish();
}

/** The position after a frame. `before` is left as it was. Throws if the frame does not follow it. */
export function parseFrame(frame: string, before: Position | null = null): Position {
  const bits = new BitReader(frame);
  const kind = bits.read(KIND_BITS);
  const generation = bits.readNumber();
  if (kind === SNAPSHOT) return readSnapshot(bits, generation);
  if (kind !== DELTA) throw new Error('The frame is of an unknown kind.');
  if (before?.generation !== generation - 1) {
    throw new Error(`Generation ${generation} came without the one before it.`);
  }
  return readDelta(bits, before);
}

function readSnapshot(bits: BitReader, generation: number): Position {
  const round = bits.readNumber();
  const width = bits.readNumber();
  const height = bits.readNumber();
  if (width > RANGES.width[1] || height > RANGES.height[1])
    throw new Error('The frame is too large.');
  const { board, territory } = emptyPosition({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (bits.read(1) === 0) continue;
      const owner = bits.read(1) ? 'orange' : 'blue';
      setSquare(territory, x, y, owner);
      if (bits.read(1)) setSquare(board, x, y, owner);
    }
  }
  return { round, generation, board, territory };
}

function readDelta(bits: BitReader, before: Position): Position {
  const { round, generation, board, territory } = clonePosition(before);
  for (let left = bits.readNumber(), square = -1; left > 0; left--) {
    square += bits.readNumber() + 1;
    const x = square % board.width;
    const y = Math.floor(square / board.width);
    const born = sideAt(board, x, y) ? null : bits.read(1) ? 'orange' : 'blue';
    setSquare(board, x, y, born);
    if (born) setSquare(territory, x, y, born);
  }
  return { round, generation: generation + 1, board, territory };
}

import { type Board, lowestBit } from '../shared/life/board.ts';
import type { Rule } from '../shared/life/rule.ts';
import { print } from './files.ts';

/** The buffer holds the longest row many times over. */
const BUFFER_BYTES = 2 ** 16;
const [DEAD, LIVE, BLUE, ORANGE, NEWLINE] = Buffer.from('-+AB\n');

export function headerOf(generation: number | bigint, population: number | bigint): string {
  return `Generation = ${generation}, Population = ${population}\n`;
}

/** Prints generations in the course format (see docs/formats.md), through one reused buffer. */
export class CourseOutput {
  private readonly buffer = Buffer.alloc(BUFFER_BYTES);
  private used = 0;

  async add(header: string, board: Board, rule: Rule): Promise<void> {
    if (this.used + header.length > BUFFER_BYTES) await this.flush();
    this.used += this.buffer.write(header, this.used);
    for (let y = 0; y < board.height; y++) {
      if (this.used + board.width + 2 > BUFFER_BYTES) await this.flush();
      this.buffer.fill(DEAD, this.used, this.used + board.width);
      this.mark(board, board.blue, y, rule.kind === 'life' ? LIVE : BLUE);
      this.mark(board, board.orange, y, ORANGE);
      this.used += board.width;
      this.buffer[this.used++] = NEWLINE;
    }
    this.buffer[this.used++] = NEWLINE;
  }

  async flush(): Promise<void> {
    await print(this.buffer.subarray(0, this.used));
    this.used = 0;
  }

  private mark({ stride }: Board, plane: Int32Array, y: number, letter: number): void {
    for (let column = 0; column < stride; column++) {
      for (let rest = plane[y * stride + column]; rest !== 0; rest &= rest - 1) {
        this.buffer[this.used + column * 32 + lowestBit(rest)] = letter;
      }
    }
  }
}

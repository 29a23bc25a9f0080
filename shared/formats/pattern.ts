import type { Board, Cell, Size } from '../life/board.ts';
import type { Edges, Rule } from '../life/rule.ts';
import type { Plane, PlanePoint } from '../plane/plane.ts';
import type { FileMessage } from './sentences.ts';

type Format =
  'course' | 'rle' | 'plaintext' | 'life105' | 'life106' | 'macrocell' | 'picture' | 'apgcode';

export interface Grid extends Size {
  readonly edges: Edges;
}

/** What a file says besides its cells. */
export interface Notes {
  name?: string;
  author?: string;
  comments: string[];
}

export interface Cells {
  /** The bounding box of the live cells. It is 0×0 if there are none, or if they are in `large`. */
  readonly board: Board;
  /** Set instead of `board` if the bounding box is larger than any grid. */
  readonly large?: { readonly width: bigint; readonly height: bigint; plane(): Plane };
}

export interface Pattern extends Readonly<Notes>, Cells {
  /** With no grid: where on the plane the box's top left corner is, if not at (0,0). */
  readonly position?: PlanePoint;
  /** The generation at which it was saved, if not 0. */
  readonly generation?: bigint;
  /** The seed of P2life's coin, if not 0. */
  readonly seed?: number;
  readonly rule: Rule;
  /** Problems that did not stop the file from being read, such as a part that was ignored. */
  readonly warnings?: readonly FileMessage[];
  /** The grid that the file names, and where on it the box's top left corner is. */
  readonly grid: (Grid & { readonly at: Cell }) | null;
}

export interface PatternFile extends Pattern {
  readonly format: Format;
}

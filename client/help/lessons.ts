import type { Cell } from '../../shared/life/board.ts';
import { cellsInPicture } from '../../shared/patterns/shape.ts';

export interface Lesson {
  readonly title: string;
  readonly rule: string;
  /**
   * These three are shown in turn: before the marked squares are filled, after that, and after the
   * run.
   */
  readonly task: string;
  readonly outcome: string;
  readonly result: string;
  /** `A` is blue, `B` orange, and `?` a square to put a blue cell on. */
  readonly picture: string;
  /** How many generations it runs. */
  readonly generations: number;
  readonly territory?: boolean;
  /** Whether the cells that are put down get a forecast. */
  readonly forecast?: boolean;
}

export const LESSON_SIZE = { width: 13, height: 8 };

export const LESSONS: readonly Lesson[] = [
  {
    title: 'Birth',
    rule: 'Each square has eight neighbours. An empty one with exactly 3 cells of one side around it gives birth.',
    task: 'Two cells alone would die. Put a third on the marked square.',
    outcome: 'The ring shows where a cell will be born. Press Run.',
    result: 'Three neighbours gave birth to a fourth.',
    picture: '. . . .....AA .....?',
    generations: 1,
  },
  {
    title: 'Survival',
    rule: 'A cell lives on with 2 or 3 friends beside it. With fewer it dies of loneliness, and with more of crowding.',
    task: 'Crossed cells are about to die. Put a cell on the marked square.',
    outcome: 'The middle of the line is safe now. Press Run.',
    result: 'The lone cells died, and the line lives on.',
    picture: '. . ..A.....A?A . . ....A',
    generations: 5,
  },
  {
    title: 'Enemies',
    rule: 'Each enemy beside a cell cancels one of its friends. A cell with no lead over its enemies dies.',
    task: 'The orange block would stand for ever. Attack it on the marked squares.',
    outcome: 'Your cells now cancel the friends of half the block. Press Run.',
    result: 'Half the block fell, and the rest died of loneliness.',
    picture: '. . .....? ....A?BB .....?BB ......A',
    generations: 2,
  },
  {
    title: 'Territory',
    rule: 'A square belongs to the side whose cell last stood on it, and more squares win. In each round you both place in secret, in your own zone or near your cells, so pick shapes that spread.',
    task: 'Complete the R-pentomino, the best-known spreader.',
    outcome: 'Five cells each, but only yours will spread. Press Run.',
    result: 'Yours spread, and theirs stood still.',
    picture: '. . .....A?...BB ....AA....B.B .....A.....B',
    generations: 24,
    territory: true,
  },
  {
    title: 'The forecast',
    rule: 'Nobody can run this in their head. So while you place, + marks the squares that you would gain and − those you would give up, beside passing: placing nothing. It assumes that the enemy passes. Try many places, and keep the best.',
    task: 'Try a cell here and there, and watch the number. Then use the marked square.',
    outcome: 'One cell sets off the whole beehive. Press Run.',
    result: 'It went as forecast, since the enemy placed nothing.',
    picture: '. . .....? ....AA....BB ...A..A...BB ....AA',
    generations: 12,
    territory: true,
    forecast: true,
  },
];

export function marked({ picture }: Lesson, mark: 'A' | 'B' | '?'): Cell[] {
  return cellsInPicture(picture, mark);
}

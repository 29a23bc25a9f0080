// tests/unit/lessons.test.ts plays every placement in each lesson, to check what the lesson claims.
import { type Cell, makeBoard, setSquare } from '../../shared/life/board.ts';
import { makeTurn, type Turn } from '../../shared/match/placement.ts';
import { claimTerritory } from '../../shared/match/position.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { cellsInPicture, flipped } from '../../shared/patterns/shape.ts';
import { R_PENTOMINO } from '../../shared/patterns/stamps.ts';
import { t } from '../../shared/text/translate.ts';

export interface Lesson {
  readonly title: string;
  readonly rule: string;
  /** It is shown until the stamps are down. */
  readonly task: string;
  /** One of these is shown after the run, by whether the goal was met. */
  readonly success: string;
  readonly advice: string;
  /** `A` is a blue cell and `B` an orange one. Blue also holds the first `ownColumns` columns. */
  readonly picture: string;
  readonly ownColumns: number;
  /** Orange holds the rest of the first so many rows. */
  readonly enemyRows?: number;
  /** The stamp, turned as it is handed to the learner, and how many of it to put down. */
  readonly stamp: readonly Cell[];
  readonly stampCount: number;
  /** The squares of lead to gain over a pass. */
  readonly goal: number;
  readonly hasTestRuns?: boolean;
}

const SETTINGS = parseSettings({ mode: 'campaign', width: 30, height: 20 });

/** The R-pentomino, turned so that it grows to the left, and to the right. */
const LEFTWARD = R_PENTOMINO.cells;
const RIGHTWARD = flipped(LEFTWARD);

export const LESSONS: readonly Lesson[] = [
  {
    title: t('Take land'),
    rule: t(
      'A cell needs 2 or 3 friends beside it to live, and 3 give birth. Each enemy beside a cell cancels a friend. A square belongs to the side that last stood on it, and more squares win.',
    ),
    task: t(
      'Press the grid to put down a stamp. Its hatched wake is the land that it would cover.',
    ),
    success: t('On an empty board, a stamp fills exactly its wake.'),
    advice: t('Leave room for the whole wake, away from the edges.'),
    picture: '',
    ownColumns: 0,
    stamp: RIGHTWARD,
    stampCount: 1,
    goal: 100,
  },
  {
    title: t('Aim at new land'),
    rule: t(
      'In each round you both place in secret, in your own half or near your cells. Your own land gains you nothing, so aim past it. The enemy’s is best: you gain a square, and they lose one.',
    ),
    task: t('This stamp grows backwards. Rotate it, and put it where its wake covers orange land.'),
    success: t('The more new land under the wake, the better.'),
    advice: t('Put it right beside the orange land, with its arrow pointing there.'),
    picture: '',
    ownColumns: 14,
    enemyRows: 11,
    stamp: LEFTWARD,
    stampCount: 1,
    goal: 115,
  },
  {
    title: t('Give it room'),
    rule: t(
      'A wake shows what a stamp does alone. Your own cells spoil that, so keep them out of the wake, and more than two squares from the stamp.',
    ),
    task: t('Put the stamp where it faces new land, and is clear of your cells.'),
    success: t('With room to grow, it took the land.'),
    advice: t('Use the lower part of the front, where you have no cells.'),
    picture: [
      '............AA',
      '............AA',
      '........AA',
      '.......A..A',
      '........AA..AA',
      '...AA.......AA',
      '...A.A',
      '....A...AA',
      '........AA',
    ].join(' '),
    ownColumns: 14,
    stamp: RIGHTWARD,
    stampCount: 1,
    goal: 60,
  },
  {
    title: t('Spread out'),
    rule: t(
      'The first round gives you cells for several stamps, and unused cells are lost. Keep the wakes apart and away from the edges, so that each takes land of its own.',
    ),
    task: t('Put down two stamps whose wakes hardly overlap.'),
    success: t('Each stamp took land of its own.'),
    advice: t('Move them apart, and keep both wakes on the board.'),
    picture: '',
    ownColumns: 0,
    stamp: RIGHTWARD,
    stampCount: 2,
    goal: 190,
  },
  {
    title: t('Three test runs'),
    rule: t(
      'Enemy cells in the wake can stop a stamp, and the eye cannot tell. So a match gives you three test runs a round, played as if the enemy passed. Test your best aims, and keep the best.',
    ),
    task: t('The goal is +75. Aim the stamp at new land, clear of your cells, and press Test.'),
    success: t('You are ready for a match, or for the drill below.'),
    advice: t('Test up to three good aims, and run the best.'),
    picture: [
      '.',
      '.',
      '.',
      '......................BB',
      '....AA...............B..B',
      '....AA................BB',
      '.',
      '.',
      '.',
      '.........................BB',
      '.........................BB',
      '....................BB',
      '....................B.B',
      '..........AA.........B',
      '.........A..A',
      '..........AA',
      '.',
      '............AA',
      '............AA',
    ].join(' '),
    ownColumns: 14,
    stamp: RIGHTWARD,
    stampCount: 1,
    goal: 75,
    hasTestRuns: true,
  },
];

export function turnOf({ picture, ownColumns, enemyRows = 0, stamp, stampCount }: Lesson): Turn {
  const [blue, orange] = ['A', 'B'].map((mark) => cellsInPicture(picture, mark));
  const board = makeBoard(SETTINGS, { blue, orange });
  const territory = makeBoard(SETTINGS);
  for (let y = 0; y < SETTINGS.height; y++) {
    for (let x = 0; x < SETTINGS.width; x++)
      setSquare(territory, x, y, x < ownColumns ? 'blue' : y < enemyRows ? 'orange' : null);
  }
  claimTerritory(territory, board);
  const turn = makeTurn(SETTINGS, { round: 0, generation: 0, board, territory }, 'blue');
  return { ...turn, budget: stamp.length * stampCount };
}

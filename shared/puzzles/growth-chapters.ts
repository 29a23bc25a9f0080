import { t } from '../text/translate.ts';
import {
  BEEHIVE,
  BLINKER,
  BLOCK,
  BOAT,
  type Chapter,
  LOAF,
  PI_LEFT,
  PI_RIGHT,
  POND,
  puzzle,
} from './layout.ts';

/** The chapters about taking land. */
export const GROWTH_CHAPTERS: readonly Chapter[] = [
  {
    title: t('Take land'),
    puzzles: [
      puzzle({
        id: 'five-cells',
        title: t('Five cells'),
        tip: t(
          'Pick the R-pentomino. Its wake shows the land that it will cover: keep all of it clear of the edges.',
        ),
        budget: 5,
        generations: 30,
        goal: 'land',
        stars: [60, 100, 129],
        solution: '3,8 2,8 4,7 3,7 3,6',
      }),
      puzzle({
        id: 'seven-cells',
        title: t('Seven cells'),
        tip: t(
          'The Pi has the largest wake here. Point it at the open board, with room above and below.',
        ),
        budget: 7,
        generations: 30,
        goal: 'land',
        stars: [100, 140, 163],
        solution: '4,6 5,6 6,6 6,7 4,8 5,8 6,8',
      }),
      puzzle({
        id: 'four-cells',
        title: t('Four cells'),
        tip: t(
          'Most small shapes stay small. Draw a T, a row of three with a fourth on its middle, and give it room.',
        ),
        budget: 4,
        generations: 12,
        goal: 'land',
        stars: [10, 25, 37],
        solution: '7,6 8,6 9,6 8,7',
      }),
      puzzle({
        id: 'fresh-ground',
        title: t('Fresh ground'),
        tip: t(
          'Your Pi will cover the top by itself. Aim a stamp’s wake at the bottom, where the land is fresh.',
        ),
        blue: [[PI_RIGHT, 6, 3]],
        budget: 5,
        generations: 24,
        goal: 'land',
        stars: [120, 135, 147],
        solution: '9,12 8,12 10,13 9,13 9,14',
      }),
      puzzle({
        id: 'outpost',
        title: t('The outpost'),
        tip: t(
          'Your Pi will cover home. You may place within three squares of any cell of yours, so start from the outpost.',
        ),
        blue: [
          [PI_LEFT, 5, 7],
          [BLOCK, 18, 7],
        ],
        budget: 5,
        generations: 24,
        goal: 'land',
        stars: [150, 175, 195],
        solution: '16,8 17,8 15,9 16,9 16,10',
      }),
      puzzle({
        id: 'three-cells',
        title: t('The most land with three cells'),
        tip: t('Three cells alone stay small. Close to old debris, they can start a fire.'),
        blue: [
          [BLOCK, 4, 3],
          [BLINKER, 8, 8],
          [BOAT, 3, 11],
        ],
        budget: 3,
        generations: 24,
        goal: 'land',
        stars: [40, 65, 90],
        solution: '5,9 7,8 6,8',
      }),
    ],
  },
  {
    title: t('Set off a still life'),
    puzzles: [
      puzzle({
        id: 'wake-a-beehive',
        title: t('Wake a beehive'),
        tip: t(
          'A still life is fuel. One cell against a beehive’s flat top or bottom sets it off.',
        ),
        blue: [[BEEHIVE, 8, 7]],
        budget: 1,
        generations: 24,
        goal: 'land',
        stars: [40, 100, 107],
        solution: '9,6',
      }),
      puzzle({
        id: 'wake-a-loaf',
        title: t('Wake a loaf'),
        tip: t(
          'A lopsided shape burns differently from each side. Try each corner, and then stay near the best.',
        ),
        blue: [[LOAF, 9, 6]],
        budget: 1,
        generations: 30,
        goal: 'land',
        stars: [40, 90, 106],
        solution: '13,8',
      }),
      puzzle({
        id: 'wake-a-blinker',
        title: t('Wake a blinker'),
        tip: t(
          'A row of three blooms when a fourth cell is by its middle, even across a gap of one square.',
        ),
        blue: [[BLINKER, 9, 8]],
        budget: 1,
        generations: 24,
        goal: 'land',
        stars: [9, 20, 37],
        solution: '10,6',
      }),
      puzzle({
        id: 'which-one',
        title: t('Which one?'),
        tip: t(
          'Still lifes are not equally good fuel. A block shrugs off one cell, but a beehive burns wherever you touch it.',
        ),
        blue: [
          [BLOCK, 3, 3],
          [BOAT, 12, 2],
          [POND, 5, 10],
          [BEEHIVE, 14, 9],
        ],
        budget: 1,
        generations: 30,
        goal: 'land',
        stars: [100, 150, 175],
        solution: '17,8',
      }),
      puzzle({
        id: 'wake-a-block',
        title: t('Wake a block'),
        tip: t(
          'A block shrugs off one cell. Use two, on opposite sides, each with a gap of one square.',
        ),
        blue: [[BLOCK, 10, 7]],
        budget: 2,
        generations: 30,
        goal: 'land',
        stars: [12, 30, 80],
        solution: '8,7 13,6',
      }),
      puzzle({
        id: 'chain',
        title: t('Chain reaction'),
        tip: t(
          'Debris that a fire reaches joins in, at no cost to you. Light the beehive from below.',
        ),
        blue: [
          [BEEHIVE, 5, 7],
          [BLOCK, 11, 5],
          [LOAF, 12, 10],
        ],
        budget: 2,
        generations: 36,
        goal: 'land',
        stars: [100, 160, 200],
        solution: '5,9',
      }),
    ],
  },
];

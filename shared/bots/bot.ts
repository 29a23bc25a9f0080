import { type Cell, otherSide, type Side } from '../life/board.ts';
import { type Random, seededRandom } from '../life/random.ts';
import type { Turn } from '../match/placement.ts';
import { capitalised } from '../text/words.ts';

/** All that a bot knows: what its seat can see, and a seeded random number generator. */
export interface BotView extends Turn {
  readonly enemy: Side;
  readonly random: Random;
}

/** It seeds `Math.random` too, so call it only where nothing but a user's bot runs. */
export function viewForBot(turn: Turn, seed: number): BotView {
  Math.random = seededRandom(~seed);
  return { ...turn, enemy: otherSide(turn.side), random: seededRandom(seed) };
}

export type Bot = (view: BotView) => readonly Cell[] | Promise<readonly Cell[]>;

/** The levels from 1 to 8, each by its usual name. */
export const LADDER = [
  'easy',
  'level2',
  'medium',
  'level4',
  'level5',
  'hard',
  'level7',
  'level8',
] as const;

/** Every accepted name of a level. Levels 1, 3 and 6 have two each. */
export const LEVELS = [...LADDER, 'level1', 'level3', 'level6'] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_NAMES = 'level1 to level8, easy, medium or hard';

export function isLevel(name: string): name is Level {
  return LEVELS.some((level) => level === name);
}

/** Whether the level is named by a word (easy, medium or hard) and not by its number. */
function isWordLevel(level: Level): boolean {
  return !level.startsWith('level');
}

/** The level's number, from 1 to 8. */
export function levelNumber(level: Level): number {
  return isWordLevel(level) ? LADDER.findIndex((name) => name === level) + 1 : Number(level.at(-1));
}

/** The name shown on a seat that this level plays. */
export function botName(level: Level): string {
  return `${isWordLevel(level) ? capitalised(level) : `Level ${levelNumber(level)}`} bot`;
}

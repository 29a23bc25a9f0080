import type { Cell } from '../life/board.ts';
import type { Random } from '../life/random.ts';
import type { Turn } from '../match/placement.ts';

/** All that a bot knows: what its seat can see, and a seeded source of chance. */
export interface BotView extends Turn {
  readonly random: Random;
}

export type Bot = (view: BotView) => readonly Cell[] | Promise<readonly Cell[]>;

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export function isLevel(name: string): name is Level {
  return LEVELS.some((level) => level === name);
}

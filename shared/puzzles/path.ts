import { COMBAT_CHAPTERS } from './combat-chapters.ts';
import { GROWTH_CHAPTERS } from './growth-chapters.ts';

export const CHAPTERS = [...GROWTH_CHAPTERS, ...COMBAT_CHAPTERS];

/** Every puzzle but the daily one, in the order in which they are meant to be played. */
export const PATH = CHAPTERS.flatMap(({ puzzles }) => puzzles);

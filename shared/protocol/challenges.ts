// Challenges, and the people to whom the home page offers them.
import { DAY_MS } from './views.ts';

/** How long a challenge waits for its answer. */
export const CHALLENGE_MS = { live: 10 * 60_000, byDays: 14 * DAY_MS };

/** Whose challenges a player refuses. */
export interface ChallengeChoices {
  readonly refusesAll: boolean;
  readonly refused: readonly { readonly id: string; readonly name: string }[];
}

/** Someone whom the player has played lately. */
export interface Opponent {
  readonly id: string;
  readonly name: string;
  /** Whether they have the site open. It is never true of one who would refuse the challenge. */
  readonly isHere: boolean;
}

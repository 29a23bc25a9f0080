// This is kept out of settings.ts, so that the command line can list the modes without loading zod.

export const MODES = ['duel', 'campaign'] as const;
export type Mode = (typeof MODES)[number];

/** A Campaign of the same length in shorter rounds, in which aim counts for more. */
export const SHORT_ROUNDS = { rounds: 10, generations: 18 };

/** Each mode's defaults, for the settings that a match leaves out. */
export const MODE_DEFAULTS: Record<Mode, { rounds: number; generations: number }> = {
  duel: { rounds: 1, generations: 200 },
  campaign: { rounds: 6, generations: 30 },
};

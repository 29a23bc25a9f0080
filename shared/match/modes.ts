export const MODES = ['duel', 'campaign'] as const;
export type Mode = (typeof MODES)[number];

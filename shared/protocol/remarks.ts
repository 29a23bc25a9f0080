// All that people can say in a room. None of it is free text.

export const PHRASES = ['hello', 'luck', 'nice', 'oops', 'good-game', 'thanks'] as const;
export type Phrase = (typeof PHRASES)[number];

export const REACTIONS = ['applause', 'wow', 'fire', 'thinking'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** How long a player waits between two phrases, and a spectator between two reactions. */
export const REMARK_MS = 4000;

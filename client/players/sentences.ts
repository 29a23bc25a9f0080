import type { MessageIn } from '../../shared/text/message.ts';
import { MessageError, textFrom } from '../ui/text.ts';

interface Score {
  /** The score of the player whose history it is. */
  own: number;
  other: number;
}

const SENTENCES = {
  drew: ({ own, other }: Score) => `A draw, ${own}–${other}`,
  'you-won-by-score': ({ own, other }: Score) => `You won ${own}–${other}`,
  'you-won-by-resignation': 'You won by resignation',
  'you-won-by-forfeit': 'You won by forfeit',
  'you-lost-by-score': ({ own, other }: Score) => `You lost ${own}–${other}`,
  'you-lost-by-resignation': 'You lost by resignation',
  'you-lost-by-forfeit': 'You lost by forfeit',
  'won-by-score': ({ own, other }: Score) => `Won ${own}–${other}`,
  'won-by-resignation': 'Won by resignation',
  'won-by-forfeit': 'Won by forfeit',
  'lost-by-score': ({ own, other }: Score) => `Lost ${own}–${other}`,
  'lost-by-resignation': 'Lost by resignation',
  'lost-by-forfeit': 'Lost by forfeit',

  'code-valid': ({ minutes }: { minutes: number }) =>
    `It works once, for ${minutes} minutes. Whoever has it can play as you, so show it to nobody.`,
  'code-expired': 'The code has run out. Close this, and make another.',
  'device-added': ({ device }: { device: string }) =>
    `${device} has been added, and holds all your seats.`,
  'code-needed': 'Type the code first.',
  'name-needed': 'A name is needed.',
};

export type PlayersMessage = MessageIn<typeof SENTENCES>;
export const playersText = textFrom(SENTENCES);

/** The error for a name field that was left empty. */
export function nameNeeded(): Error {
  return new MessageError(playersText, { key: 'name-needed' });
}

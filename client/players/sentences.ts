import type { MessageIn } from '../../shared/text/message.ts';
import { pluralise } from '../../shared/text/words.ts';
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
  'removing-one-device':
    'It loses your seats and history at once. They stay with your other devices. If someone else has had it, make a new recovery key too.',
  'removing-last-device': ({ date }: { date: string }) =>
    `This is your only device. Without the recovery key that you made on ${date}, your player is lost for good. Make sure that you have it.`,
  'removing-needs-key':
    'This is your only device, so it can be removed only once you have a recovery key.',
  'key-unconfirmed':
    'This key works. The server has not heard that you have it, so any older one works too.',

  challenge: ({ name }: { name: string }) => `Challenge ${name}`,
  'pace-live': 'A Campaign, played now. It takes about five minutes.',
  'pace-by-days': ({ days }: { days: number }) =>
    `A Campaign with ${pluralise(days, 'day')} for each round. Nobody need be here at the same time.`,
  'refuse-from': ({ name }: { name: string }) => `Refuse challenges from ${name}`,
  'push-needs-https': 'Notifications and offline play need HTTPS, which this site does not use.',
  'push-missing':
    'This browser has no notifications. On an iPhone or iPad, first add P2life to the Home Screen.',
  'push-blocked': 'The browser does not allow this site to notify you. Its site settings can.',
  'push-failed': 'The browser could not set up notifications. It may have no push service.',

  'code-needed': 'Type the code first.',
  'name-needed': 'A name is needed.',
};

export type PlayersMessage = MessageIn<typeof SENTENCES>;
export const playersText = textFrom(SENTENCES);

/** The error for a name field that was left empty. */
export function nameNeeded(): Error {
  return new MessageError(playersText, { key: 'name-needed' });
}

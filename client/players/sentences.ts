import type { MessageIn } from '../../shared/text/message.ts';
import { t } from '../../shared/text/translate.ts';
import { MessageError, textFrom } from '../ui/text.ts';

interface Score {
  /** The score of the player whose history it is. */
  own: number;
  other: number;
}

const SENTENCES = {
  drew: (p: Score) => t('A draw, {own}–{other}', p),
  'you-won-by-score': (p: Score) => t('You won {own}–{other}', p),
  'you-won-by-resignation': t('You won by resignation'),
  'you-won-by-forfeit': t('You won by forfeit'),
  'you-lost-by-score': (p: Score) => t('You lost {own}–{other}', p),
  'you-lost-by-resignation': t('You lost by resignation'),
  'you-lost-by-forfeit': t('You lost by forfeit'),
  'won-by-score': (p: Score) => t('Won {own}–{other}', p),
  'won-by-resignation': t('Won by resignation'),
  'won-by-forfeit': t('Won by forfeit'),
  'lost-by-score': (p: Score) => t('Lost {own}–{other}', p),
  'lost-by-resignation': t('Lost by resignation'),
  'lost-by-forfeit': t('Lost by forfeit'),

  'code-valid': (p: { minutes: number }) =>
    t(
      'It works once, for {minutes, plural, one {# minute} other {# minutes}}. Whoever has it can play as you, so show it to nobody.',
      p,
    ),
  'code-expired': t('The code has run out. Close this, and make another.'),
  'device-added': (p: { device: string }) =>
    t('{device} has been added, and holds all your seats.', p),
  'removing-one-device': t(
    'It loses your seats and history at once. They stay with your other devices. If someone else has had it, make a new recovery key too.',
  ),
  'removing-last-device': (p: { date: string }) =>
    t(
      'This is your only device. Without the recovery key that you made on {date}, your player is lost for good. Make sure that you have it.',
      p,
    ),
  'removing-needs-key': t(
    'This is your only device, so it can be removed only once you have a recovery key.',
  ),
  'key-unconfirmed': t(
    'This key works. The server has not heard that you have it, so any older one works too.',
  ),

  challenge: (p: { name: string }) => t('Challenge {name}', p),
  'pace-live': t('A Campaign, played now. It takes about five minutes.'),
  'pace-by-days': (p: { days: number }) =>
    t(
      'A Campaign with {days, plural, one {# day} other {# days}} for each round. Nobody need be here at the same time.',
      p,
    ),
  'refuse-from': (p: { name: string }) => t('Refuse challenges from {name}', p),
  'push-needs-https': t('Notifications and offline play need HTTPS, which this site does not use.'),
  'push-missing': t(
    'This browser has no notifications. On an iPhone or iPad, first add P2life to the Home Screen.',
  ),
  'push-blocked': t('The browser does not allow this site to notify you. Its site settings can.'),
  'push-failed': t('The browser could not set up notifications. It may have no push service.'),

  'code-needed': t('Type the code first.'),
  'name-needed': t('A name is needed.'),
};

export type PlayersMessage = MessageIn<typeof SENTENCES>;
export const playersText = textFrom(SENTENCES);

/** The error for a name field that was left empty. */
export function nameNeeded(): Error {
  return new MessageError(playersText, { key: 'name-needed' });
}

import type { MessageIn } from '../../shared/text/message.ts';
import { t } from '../../shared/text/translate.ts';
import { RESULT_SENTENCES } from '../match/sentences.ts';
import { textFrom } from '../ui/text.ts';

interface Named {
  name: string;
}

interface Numbered {
  number: number;
}

/** What the lab and a contest both say. */
const SENTENCES = {
  ...RESULT_SENTENCES,
  'look-for-loop': t('The usual cause is a loop that never ends. Its last prints may show which.'),
  'not-run': (p: { games: number }) =>
    t(
      'It was not run, since it had to be stopped in {games, plural, one {# game} other {# games}} in a row.',
      p,
    ),
  'ahead-by': (p: { squares: number }) => t('Ahead by {squares}', p),
  'behind-by': (p: { squares: number }) => t('Behind by {squares}', p),
  wins: (p: Numbered) => t('Game {number}: Won', p),
  draws: (p: Numbered) => t('Game {number}: Drawn', p),
  losses: (p: Numbered) => t('Game {number}: Lost', p),
  faults: (p: Numbered) => t('Game {number}: Fault', p),
  'not-a-bot': (p: Named) => t('{name} is not a bot: its name must end in .py or .js.', p),
  'file-too-large': (p: Named & { kilobytes: number }) =>
    t('{name} is too large: a bot is at most {kilobytes} KB.', p),
  'start-failed': (p: { error: string }) => t('The bot’s sandbox could not start: {error}', p),
};

export type GameMessage = MessageIn<typeof SENTENCES>;
export const gameText = textFrom(SENTENCES);

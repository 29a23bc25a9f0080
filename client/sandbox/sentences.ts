import { FAULTS } from '../../shared/referee/faults.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { RESULT_SENTENCES } from '../match/sentences.ts';
import { textFrom } from '../ui/text.ts';

interface Named {
  name: string;
}

/** What the lab and a contest both say. A fault's own sentence follows `fault-at` or `fault-in`. */
const SENTENCES = {
  ...RESULT_SENTENCES,
  ...FAULTS,
  'fault-in': ({ name, round }: Named & { round: number }) => `In round ${round}, ${name}`,
  'fault-at': (p: Named & { round: number; line: number }) =>
    `In round ${p.round}, at line ${p.line}, ${p.name}`,
  'look-for-loop': 'The usual cause is a loop that never ends. Its last prints may show which.',
  'ahead-by': ({ squares }: { squares: number }) => `Ahead by ${squares}`,
  'behind-by': ({ squares }: { squares: number }) => `Behind by ${squares}`,
  wins: 'Won',
  draws: 'Drawn',
  losses: 'Lost',
  faults: 'Fault',
  'not-a-bot': ({ name }: Named) => `${name} is not a bot: its name must end in .py or .js.`,
  'file-too-large': ({ name, kilobytes }: Named & { kilobytes: number }) =>
    `${name} is too large: a bot is at most ${kilobytes} KB.`,
};

export type GameMessage = MessageIn<typeof SENTENCES>;
export const gameText = textFrom(SENTENCES);

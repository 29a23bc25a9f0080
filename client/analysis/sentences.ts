import type { Side } from '../../shared/life/board.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { pluralise } from '../../shared/text/words.ts';
import { RESULT_SENTENCES } from '../match/sentences.ts';
import { textFrom } from '../ui/text.ts';

const SENTENCES = {
  ...RESULT_SENTENCES,
  'link-damaged': 'The position in this link is cut short or damaged. Ask for the link again.',
  'link-too-new': 'This link was made by a newer version of P2life.',

  'draft-both': (p: { side: Side; enemy: Side; budget: number }) =>
    `Place up to ${pluralise(p.budget, 'cell')} for ${p.side}, switch sides to draft for ${p.enemy}, and run.`,
  'change-or-follow': 'These moves were played here. Change either one and run, for a new line.',
  'run-for-new-line': 'Run this for a new line. The old one stays.',
  'coin-rolled': 'The coin, which settles contested births, is re-rolled.',
  'round-running': 'Running…',
  'step-back': 'Step back to try another line.',
  'setting-up': 'Draw cells and land for either side. Then choose a side to draft for.',

  'line-start': (p: { line: number; lead: string }) => `Line ${p.line} at its start: ${p.lead}`,
  'line-after': (p: { line: number; round: number; lead: string }) =>
    `Line ${p.line} after round ${p.round}: ${p.lead}`,
  'rest-of-match': (p: { rounds: number; generations: number }) =>
    `An unrated match begins from this position, with ${pluralise(p.rounds, 'round')} of ${pluralise(p.generations, 'generation')}.`,
};

export type StudyMessage = MessageIn<typeof SENTENCES>;
export const analysisText = textFrom(SENTENCES);

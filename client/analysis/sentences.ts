import type { Side } from '../../shared/life/board.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { RESULT_SENTENCES } from '../match/sentences.ts';
import { textFrom } from '../ui/text.ts';

const SENTENCES = {
  ...RESULT_SENTENCES,
  'link-damaged': t('The position in this link is cut short or damaged. Ask for the link again.'),
  'link-too-new': t('This link was made by a newer version of P2life.'),

  'draft-both': (p: { side: Side; budget: number }) =>
    t(
      '{side, select, blue {Place up to {budget, plural, one {# cell} other {# cells}} for blue, switch sides to draft for orange, and run.} other {Place up to {budget, plural, one {# cell} other {# cells}} for orange, switch sides to draft for blue, and run.}}',
      p,
    ),
  'change-or-follow': t('These moves were played here. Change either one and run, for a new line.'),
  'run-for-new-line': t('Run this for a new line. The old one stays.'),
  'coin-rolled': t('The coin, which settles contested births, is re-rolled.'),
  'round-running': t('Running…'),
  'step-back': t('Step back to try another line.'),
  'setting-up': t('Draw cells and land for either side. Then choose a side to draft for.'),

  'line-start': (p: { line: number; lead: string }) =>
    tIn('lines of play', 'Line {line} at its start: {lead}', p),
  'line-after': (p: { line: number; round: number; lead: string }) =>
    tIn('lines of play', 'Line {line} after round {round}: {lead}', p),
  'rest-of-match': (p: { rounds: number; generations: number }) =>
    t(
      'An unrated match begins from this position, with {rounds, plural, one {# round} other {# rounds}} of {generations, plural, one {# generation} other {# generations}}.',
      p,
    ),
};

export type StudyMessage = MessageIn<typeof SENTENCES>;
export const analysisText = textFrom(SENTENCES);

import type { MessageIn } from '../../shared/text/message.ts';
import { t } from '../../shared/text/translate.ts';
import { textFrom } from '../ui/text.ts';

const SENTENCES = {
  'code-length': (p: { length: number }) =>
    t('A code has {length, plural, one {# letter or digit} other {# letters and digits}}.', p),
  'opponent-arrived': t('Your opponent has sat down.'),
  'rated-match-running': t('Your rated match goes on, and staying away loses it.'),
  'timed-match-running': t('Your match goes on, and so does its clock.'),
  'solo-needs-engine': t('Solo mode needs WebAssembly, which is turned off here, or too old.'),
  'replay-needs-engine': t('A replay needs WebAssembly, which is turned off here, or too old.'),
  'review-needs-engine': t('A review needs WebAssembly, which is turned off here, or too old.'),
  'puzzle-needs-engine': t('A puzzle needs WebAssembly, which is turned off here, or too old.'),
  'bots-needs-engine': t('Running a bot needs WebAssembly, which is turned off here, or too old.'),
  'drill-needs-engine': t('The drill needs WebAssembly, which is turned off here, or too old.'),
  'analysis-needs-engine': t(
    'The analysis board needs WebAssembly, which is turned off here, or too old.',
  ),
  'matches-need-no-engine': t('Matches work without it.'),
};

export type PageMessage = MessageIn<typeof SENTENCES>;
export const pageText = textFrom(SENTENCES);

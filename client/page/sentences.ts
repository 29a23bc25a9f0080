import type { MessageIn } from '../../shared/text/message.ts';
import { textFrom } from '../ui/text.ts';

const SENTENCES = {
  'code-length': ({ length }: { length: number }) => `A code has ${length} letters and digits.`,
  'opponent-arrived': 'Your opponent has sat down.',
  'rated-match-running': 'Your rated match goes on, and staying away loses it.',
  'timed-match-running': 'Your match goes on, and so does its clock.',
  'solo-needs-engine': 'Solo mode needs WebAssembly, which is turned off here, or too old.',
  'replay-needs-engine': 'A replay needs WebAssembly, which is turned off here, or too old.',
  'review-needs-engine': 'A review needs WebAssembly, which is turned off here, or too old.',
  'puzzle-needs-engine': 'A puzzle needs WebAssembly, which is turned off here, or too old.',
  'bots-needs-engine': 'Running a bot needs WebAssembly, which is turned off here, or too old.',
  'drill-needs-engine': 'The drill needs WebAssembly, which is turned off here, or too old.',
  'analysis-needs-engine':
    'The analysis board needs WebAssembly, which is turned off here, or too old.',
  'matches-need-no-engine': 'Matches work without it.',
};

export type PageMessage = MessageIn<typeof SENTENCES>;
export const pageText = textFrom(SENTENCES);

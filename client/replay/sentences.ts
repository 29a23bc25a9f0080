import type { MessageIn } from '../../shared/text/message.ts';
import { RESULT_SENTENCES } from '../match/sentences.ts';
import { textFrom } from '../ui/text.ts';

export const REPLAY_SENTENCES = {
  ...RESULT_SENTENCES,
  'replay-start': 'Replay: the position that the match started from.',
  'replay-reveal': 'Replay: the reveal.',
  'replay-round-reveal': ({ round }: { round: number }) => `Replay: the reveal of round ${round}.`,
  'replay-running': 'Replay. Press a square to pause and see why it lives or dies.',
  'replay-round-running': ({ round }: { round: number }) =>
    `Replay of round ${round}. Press a square to pause and see why it lives or dies.`,
  'no-replay-open': 'No replay file is open.',
  'canvas-missing': 'This browser cannot make a GIF.',
};

export type ReplayMessage = MessageIn<typeof REPLAY_SENTENCES>;
export const replayText = textFrom(REPLAY_SENTENCES);

import type { MessageIn } from '../../shared/text/message.ts';
import { t } from '../../shared/text/translate.ts';
import { RESULT_SENTENCES } from '../match/sentences.ts';
import { textFrom } from '../ui/text.ts';

export const REPLAY_SENTENCES = {
  ...RESULT_SENTENCES,
  'replay-start': t('Replay: the position that the match started from.'),
  'replay-reveal': t('Replay: the reveal.'),
  'replay-round-reveal': (p: { round: number }) => t('Replay: the reveal of round {round}.', p),
  'replay-running': t('Replay. Press a square to pause and see why it lives or dies.'),
  'replay-round-running': (p: { round: number }) =>
    t('Replay of round {round}. Press a square to pause and see why it lives or dies.', p),
  'no-replay-open': t('No replay file is open.'),
  'canvas-missing': t('This browser cannot make a GIF.'),
};

export type ReplayMessage = MessageIn<typeof REPLAY_SENTENCES>;
export const replayText = textFrom(REPLAY_SENTENCES);

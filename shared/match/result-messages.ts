// How a result is told: on the page, in a link's preview and on the command line.
import { type BySide, otherSide, type Side } from '../life/board.ts';
import { type MessageIn, sentenceIn, type Sentences } from '../text/message.ts';
import { t as defaultT, type Translate } from '../text/translate.ts';
import { plainText } from '../text/words.ts';
import type { Result } from './result.ts';
import type { Settings } from './settings.ts';

interface Named {
  name: string;
}

interface Score {
  score: number;
  against: number;
}

/** The server hands in the `t` of whoever asks. */
export const resultSentences = ((t: Translate = defaultT) => ({
  'headline-win': (p: Named) => t('{name} wins', p),
  'headline-draw': t('A draw'),
  'headline-aborted': t('Match aborted'),
  'result-win': (p: Named) => t('{name} wins.', p),
  'result-draw': t('A draw.'),
  'result-aborted': t('Match aborted.'),
  'nobody-placed': t('Neither side placed a cell.'),
  'equal-territory': (p: { score: number }) =>
    t('Both sides ended with {score, plural, one {# square} other {# squares}}.', p),
  'equal-population': (p: { score: number }) =>
    t('Both sides ended with {score, plural, one {# live cell} other {# live cells}}.', p),
  'more-territory': (p: Named & Score) =>
    t('{name} ended with {score, plural, one {# square} other {# squares}} to {against}.', p),
  'more-population': (p: Named & Score) =>
    t('{name} ended with {score, plural, one {# live cell} other {# live cells}} to {against}.', p),
  resigned: (p: Named) => t('{name} resigned.', p),
  forfeited: (p: Named) => t('{name} forfeited by not playing.', p),
  'bot-crash': (p: Named) => t('{name} crashed.', p),
  'bot-timeout': (p: Named) => t('{name} took too long to move.', p),
  'bot-flood': (p: Named) => t('{name} printed too much.', p),
  'bot-memory': (p: Named) => t('{name} used too much memory.', p),
  'bot-illegal': (p: Named) => t('{name} made an illegal move.', p),
  'bots-failed': t('Both bots failed.'),
  'player-removed': t('The arena’s host removed the other player.'),
  'you-were-removed': t('The arena’s host removed you.'),
  'players-merged': t('Two of the arena’s players turned out to be one.'),
  'you-win': t('You win!'),
  'your-territory': (p: Score) =>
    t('You ended with {score, plural, one {# square} other {# squares}} to {against}.', p),
  'your-population': (p: Score) =>
    t('You ended with {score, plural, one {# live cell} other {# live cells}} to {against}.', p),
  'you-resigned': t('You resigned.'),
  'you-forfeited': t('You forfeited by not playing.'),
})) satisfies () => Sentences;

export type ResultMessage = MessageIn<ReturnType<typeof resultSentences>>;

/** Who won, as a heading. `you`, here and below, is the reader's side, if they played. */
export function headlineOf(
  { winner, reason }: Result,
  names: BySide<string>,
  you: Side | null = null,
): ResultMessage {
  if (winner && winner === you) return { key: 'you-win' };
  if (winner) return { key: 'headline-win', name: names[winner] };
  return { key: reason === 'aborted' ? 'headline-aborted' : 'headline-draw' };
}

/** Why the match ended as it did. */
export function reasonOf(
  { winner, reason, score, cause }: Result,
  { scoring }: Settings,
  names: BySide<string>,
  you: Side | null = null,
): ResultMessage {
  if (cause === 'merged') return { key: 'players-merged' };
  if (cause === 'removed')
    return { key: winner && otherSide(winner) === you ? 'you-were-removed' : 'player-removed' };
  if (cause)
    return winner
      ? { key: `bot-${cause}`, name: names[otherSide(winner)] }
      : { key: 'bots-failed' };
  if (reason === 'aborted') return { key: 'nobody-placed' };
  if (winner === null) return { key: `equal-${scoring}`, score: score.blue };
  const loser = otherSide(winner);
  if (reason === 'score' && you)
    return { key: `your-${scoring}`, score: score[you], against: score[otherSide(you)] };
  if (reason === 'score')
    return {
      key: `more-${scoring}`,
      name: names[winner],
      score: score[winner],
      against: score[loser],
    };
  const key = reason === 'resignation' ? 'resigned' : 'forfeited';
  return loser === you ? { key: `you-${key}` } : { key, name: names[loser] };
}

/** Who won and why, for a status line. */
export function resultStatus(
  result: Result,
  settings: Settings,
  names: BySide<string>,
  you: Side | null = null,
): ResultMessage[] {
  const outcome: ResultMessage = result.winner
    ? { key: result.winner === you ? 'you-win' : 'result-win', name: names[result.winner] }
    : { key: result.reason === 'aborted' ? 'result-aborted' : 'result-draw' };
  return [outcome, reasonOf(result, settings, names, you)];
}

/** For the command line, which also gives the whole error of a bot that failed. */
export function describeResult(result: Result, settings: Settings, names: BySide<string>): string {
  const sentences = resultSentences();
  const reason = result.detail
    ? plainText(result.detail).replace(/\.?$/, '.')
    : sentenceIn(sentences, reasonOf(result, settings, names));
  return `${sentenceIn(sentences, headlineOf(result, names))}. ${reason}`;
}

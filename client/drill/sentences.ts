import type { Features } from '../../shared/analysis/features.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { t } from '../../shared/text/translate.ts';
import { textFrom } from '../ui/text.ts';

interface Pair {
  better: Features;
  worse: Features;
}

const SENTENCES = {
  choose: t(
    'You are blue. Each board shows a stamp and its wake. Press the move that will gain more.',
  ),
  right: (p: { letter: string }) => t('Right, {letter} is better.', p),
  wrong: (p: { letter: string }) => t('No, {letter} is better.', p),
  newLand: ({ better, worse }: Pair) =>
    t(
      'Aim at new land: its wake covers {better, plural, one {# square that is} other {# squares that are}} not yet yours, and the other’s only {worse}.',
      { better: better.newLand, worse: worse.newLand },
    ),
  enemyLand: ({ better, worse }: Pair) =>
    t(
      'The enemy’s land counts twice: its wake covers {better, plural, one {# orange square} other {# orange squares}}, and the other’s only {worse}.',
      { better: better.enemyLand, worse: worse.enemyLand },
    ),
  crowding: ({ worse }: Pair) =>
    t(
      'Give a stamp room: the other has {worse, plural, one {# of your cells} other {# of your cells}} within two squares, and this one has none.',
      { worse: worse.crowding },
    ),
  ownCells: ({ better, worse }: Pair) =>
    t(
      'Keep your cells out of the way: the other’s wake runs into {worse} of them, and this one’s into {better}.',
      { better: better.ownCells, worse: worse.ownCells },
    ),
  'move-described': (p: Features) =>
    t(
      'Its wake covers {newLand, plural, one {# square} other {# squares}} of new land, {enemyLand} of them orange, and {ownCells, plural, one {# of your cells} other {# of your cells}}. The stamp has {crowding, plural, one {# cell} other {# cells}} of yours beside it.',
      p,
    ),
};

export type DrillMessage = MessageIn<typeof SENTENCES>;
export const drillText = textFrom(SENTENCES);

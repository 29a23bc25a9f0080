import type { Features } from '../../shared/analysis/features.ts';
import type { MessageIn } from '../../shared/text/message.ts';
import { pluralise } from '../../shared/text/words.ts';
import { textFrom } from '../ui/text.ts';

interface Pair {
  better: Features;
  worse: Features;
}

const SENTENCES = {
  choose:
    'You are blue. Each board shows a stamp and its wake. Press the move that will gain more.',
  right: ({ letter }: { letter: string }) => `Right, ${letter} is better.`,
  wrong: ({ letter }: { letter: string }) => `No, ${letter} is better.`,
  newLand: ({ better, worse }: Pair) =>
    `Aim at new land: its wake covers ${better.newLand} squares that are not yet yours, and the other’s only ${worse.newLand}.`,
  enemyLand: ({ better, worse }: Pair) =>
    `The enemy’s land counts twice: its wake covers ${better.enemyLand} orange squares, and the other’s only ${worse.enemyLand}.`,
  crowding: ({ worse }: Pair) =>
    `Give a stamp room: the other has ${worse.crowding} of your cells within two squares, and this one has none.`,
  ownCells: ({ better, worse }: Pair) =>
    `Keep your cells out of the way: the other’s wake runs into ${worse.ownCells} of them, and this one’s into ${better.ownCells}.`,
  'move-described': ({ newLand, enemyLand, ownCells, crowding }: Features) =>
    `Its wake covers ${newLand} squares of new land, ${enemyLand} of them orange, and ${ownCells} of your cells. The stamp has ${pluralise(crowding, 'cell')} of yours beside it.`,
};

export type DrillMessage = MessageIn<typeof SENTENCES>;
export const drillText = textFrom(SENTENCES);

// Why the plane can refuse work. These sentences are apart from the API's, which every page loads.
import { type MessageIn, sentenceIn } from '../text/message.ts';
import { Refusal, type RefusalCode } from '../text/refusal.ts';
import { t, tIn } from '../text/translate.ts';

export const PLANE_SENTENCES = {
  'plane-out-of-memory': (p: { megabytes: number }) =>
    t('The pattern needs more than the {megabytes} MB of memory that the plane may use.', p),
  'plane-too-wide': (p: { power: number }) =>
    t('The plane reaches 2^{power} squares each way, and this goes farther.', p),
  'two-colours-too-large': (p: { cells: number }) =>
    tIn(
      'a side is a colour',
      'In two colours, at most {cells, plural, other {# cells}} a side can be identified. Select less.',
      p,
    ),
  'plane-too-many-cells': t(
    'The pattern has too many cells to be read from this format. Save it as macrocell.',
  ),
};

export type PlaneMessage = MessageIn<typeof PLANE_SENTENCES>;

export class PlaneRefusal extends Refusal {
  constructor(
    code: RefusalCode,
    readonly fault: PlaneMessage,
  ) {
    super(code, sentenceIn(PLANE_SENTENCES, fault));
  }

  explain(): string {
    return sentenceIn(PLANE_SENTENCES, this.fault);
  }
}

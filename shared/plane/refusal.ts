// Why the plane can refuse work. These sentences are apart from the API's, which every page loads.
import { type MessageIn, sentenceIn } from '../text/message.ts';
import { Refusal, type RefusalCode } from '../text/refusal.ts';

export const PLANE_SENTENCES = {
  'plane-out-of-memory': ({ megabytes }: { megabytes: number }) =>
    `The pattern needs more than the ${megabytes} MB of memory that the plane may use.`,
  'plane-too-wide': ({ power }: { power: number }) =>
    `The plane reaches 2^${power} squares each way, and this goes farther.`,
  'two-colours-too-large': ({ cells }: { cells: number }) =>
    `In two colours, at most ${cells.toLocaleString('en')} cells a side can be identified. Select less.`,
  'plane-too-many-cells':
    'The pattern has too many cells to be read from this format. Save it as macrocell.',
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

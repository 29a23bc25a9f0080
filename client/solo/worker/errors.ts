// The worker's errors, which reach the page as messages.
import { type FileMessage, FileRefusal } from '../../../shared/formats/sentences.ts';
import { type PlaneMessage, PlaneRefusal } from '../../../shared/plane/refusal.ts';
import type { MessageIn } from '../../../shared/text/message.ts';
import { detailOf } from '../../../shared/text/refusal.ts';
import { explain, type RefusalDetail } from '../../../shared/text/refusal-sentences.ts';
import { t } from '../../../shared/text/translate.ts';

/** The page includes these in its own table. */
export const WORKER_SENTENCES = {
  'grid-over-page-limit': (p: { size: string; max: number }) =>
    t(
      "It needs a {size} grid, and the page's limit is {max} each way. The command line can run it.",
      p,
    ),
  'edit-off-grid': t('That would put cells off the grid.'),
  /** Any other error. */
  refusal: ({ detail }: { detail: RefusalDetail }) => explain(detail),
};

type OwnMessage = MessageIn<typeof WORKER_SENTENCES>;

/** What a call to the worker rejects with. */
export type WorkerFailure = readonly (OwnMessage | FileMessage | PlaneMessage)[];

export class WorkerError extends Error {
  constructor(readonly fault: OwnMessage) {
    super(fault.key);
  }
}

export function failureOf(error: unknown): WorkerFailure {
  if (error instanceof FileRefusal) return error.messages;
  if (error instanceof PlaneRefusal || error instanceof WorkerError) return [error.fault];
  return [{ key: 'refusal', detail: detailOf(error) }];
}

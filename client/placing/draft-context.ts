import type { ReadonlySignal, Signal } from '@preact/signals';
import type { DraftContent, LockState } from '../../shared/protocol/draft-sync.ts';
import type { Notice } from '../board/notice.ts';
import type { PlacingMessage } from './sentences.ts';

/**
 * What the draft editor needs from its room or practice round. It can outlive the editor, which
 * lasts one turn.
 */
export interface DraftContext {
  readonly draft: ReadonlySignal<DraftContent | null>;
  readonly draftSaved: ReadonlySignal<boolean>;
  readonly lock: ReadonlySignal<LockState>;
  /** Whether the next generation's births and deaths are marked on the board. */
  readonly showsNextStep: Signal<boolean>;
  readonly notice: Notice<PlacingMessage>;
  readonly allowsForecast: boolean;
  readonly allowsHints: boolean;
  /** Whether locking in runs the round at once, with no opponent to wait for. */
  readonly isPractice: boolean;
  /** `draft` must hold the content by the time that this returns. */
  saveDraft(content: DraftContent): void;
  /** The frames of the previous round, for the recap. It is not called in the first round. */
  lastRoundFrames?(): Promise<readonly string[]>;
}

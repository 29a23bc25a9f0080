import type { ReadonlySignal, Signal } from '@preact/signals';
import type { DraftContent, LockState } from '../../shared/protocol/draft-sync.ts';
import type { Notice } from '../board/notice.ts';
import type { PlacingMessage } from './sentences.ts';

/** What the placing tools need of the screen that shows them. It outlives the editor of one turn. */
export interface DraftOwner {
  readonly draft: ReadonlySignal<DraftContent | null>;
  readonly draftSaved: ReadonlySignal<boolean>;
  readonly lock: ReadonlySignal<LockState>;
  /** Whether the next generation's births and deaths are marked on the board. */
  readonly showsNextStep: Signal<boolean>;
  readonly notice: Notice<PlacingMessage>;
  readonly allowsForecast: boolean;
  readonly allowsHints: boolean;
  /** Whether a lock runs the round at once, with nobody to wait for and nothing at stake. */
  readonly isPractice: boolean;
  /** `draft` must hold the content by the time that this returns. */
  saveDraft(content: DraftContent): void;
  /** Asked for only after the first round. */
  lastRoundFrames?(): Promise<readonly string[]>;
}

import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Reply } from '../../shared/analysis/forecast.ts';
import type { Cell } from '../../shared/life/board.ts';
import type { DraftContent, LockState } from '../../shared/protocol/draft-sync.ts';
import type { Notice } from '../board/notice.ts';
import type { PlacingMessage } from './sentences.ts';

/** The most that a player may learn of a draft, beyond its wake, before playing it. */
export type LookAhead = 'live-forecast' | 'test-runs' | 'test-runs-without-gain' | 'nothing';

/** This round's test runs, as the server has counted them. */
export interface TestRunLimit {
  readonly left: number;
  readonly tested: readonly (readonly Cell[])[];
  /** Has one more counted. It resolves to false if that is refused, which the player is told. */
  take(cells: readonly Cell[]): Promise<boolean>;
}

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
  readonly lookAhead: LookAhead;
  /** The enemy's draft and the coin, where the player chooses those too. The forecast then counts them. */
  readonly reply?: Reply;
  /** Null if test runs have no limit. */
  readonly testRunLimit: TestRunLimit | null;
  readonly allowsHints: boolean;
  /** Whether locking in runs the round at once, with no opponent to wait for. */
  readonly runsAtOnce: boolean;
  /** `draft` must hold the content by the time that this returns. */
  saveDraft(content: DraftContent): void;
  /** The frames of the previous round, for the recap. It is not called in the first round. */
  lastRoundFrames?(): Promise<readonly string[]>;
}

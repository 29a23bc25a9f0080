import { batch, computed, signal } from '@preact/signals';
import type { Reply } from '../../shared/analysis/forecast.ts';
import type { Cell } from '../../shared/life/board.ts';
import { placementFault, type Turn, withPlacements } from '../../shared/match/placement.ts';
import type { Position } from '../../shared/match/position.ts';
import type { DraftContent } from '../../shared/protocol/draft-sync.ts';
import { Notice } from '../board/notice.ts';
import { REVEAL_HOLD_MS, roundPositions, speedFor, Timeline } from '../match/timeline.ts';
import type { DraftContext, LookAhead } from '../placing/draft-context.ts';
import { DraftEditor } from '../placing/editor.ts';
import type { PlacingMessage } from '../placing/sentences.ts';
import type { PlayedRound } from './stored-moves.ts';

/**
 * A retry has all the help there is, and the analysis board has hints of its own.
 * A puzzle has only the wake, since a forecast would give its answer away, so it runs quickly
 * instead. `seconds` is about the longest that a run takes.
 */
const KINDS = {
  retry: { lookAhead: 'live-forecast', allowsHints: true, seconds: 6, revealMs: REVEAL_HOLD_MS },
  analysis: { lookAhead: 'live-forecast', allowsHints: false, seconds: 3, revealMs: 0 },
  puzzle: { lookAhead: 'nothing', allowsHints: false, seconds: 1.5, revealMs: 0 },
} as const;
const MIN_SPEED = 11;

/** What the other side does in a round that is played in the browser. A bot's move takes a while. */
export interface Opponent {
  readonly cells: readonly Cell[] | ((signal: AbortSignal) => Promise<readonly Cell[]>);
  readonly seed: number;
}

/** Where the draft is kept, so that it survives a reload. */
export interface KeptDraft {
  readonly cells: readonly Cell[];
  save(cells: readonly Cell[]): void;
}

export interface PracticeRun extends PlayedRound {
  readonly timeline: Timeline;
}

/** One round that is played in the browser alone. It can be run, taken back and tried again. */
export class PracticeRound implements DraftContext {
  readonly draft = signal<DraftContent>({ cells: [], locked: false });
  readonly draftSaved = signal(true);
  readonly lock = computed(() => (this.draft.value.locked ? 'locking' : 'open'));
  readonly showsNextStep = signal(false);
  readonly notice = new Notice<PlacingMessage>();
  readonly lookAhead: LookAhead;
  readonly allowsHints: boolean;
  readonly reply?: Reply;
  readonly testRunLimit = null;
  readonly runsAtOnce = true;
  /** Null until the reveal. */
  readonly run = signal<PracticeRun | null>(null);
  readonly editor: DraftEditor;
  private readonly lifetime = new AbortController();

  constructor(
    readonly kind: keyof typeof KINDS,
    readonly turn: Turn,
    private readonly opponent: Opponent,
    private readonly kept: KeptDraft,
  ) {
    this.lookAhead = KINDS[kind].lookAhead;
    this.allowsHints = KINDS[kind].allowsHints;
    const { cells, seed } = opponent;
    if (kind === 'analysis' && typeof cells !== 'function') this.reply = { cells, seed };
    if (!placementFault(turn, kept.cells)) this.draft.value = { cells: kept.cells, locked: false };
    this.editor = new DraftEditor(this, turn);
  }

  /** The round's last position, once the run has reached it. */
  get end(): Position | null {
    const timeline = this.run.value?.timeline;
    return timeline?.atEnd ? timeline.position : null;
  }

  saveDraft(content: DraftContent): void {
    this.draft.value = content;
    if (!content.locked) return this.kept.save(content.cells);
    this.reveal(content.cells).catch((error: unknown) => {
      this.takeBack();
      this.notice.showError(error);
    });
  }

  /** Goes back to placing, with the draft as it was. */
  takeBack(): void {
    this.run.value?.timeline.close();
    batch(() => {
      this.run.value = null;
      this.draft.value = { cells: this.draft.value.cells, locked: false };
    });
  }

  close(): void {
    this.run.value?.timeline.close();
    this.lifetime.abort();
    this.editor.close();
  }

  private async reveal(cells: readonly Cell[]): Promise<void> {
    const { settings, position, side } = this.turn;
    const { seconds, revealMs } = KINDS[this.kind];
    const { cells: reply, seed } = this.opponent;
    const enemy = typeof reply === 'function' ? await reply(this.lifetime.signal) : reply;
    const placements = { blue: enemy, orange: enemy, [side]: cells };
    const timeline = new Timeline(
      roundPositions(settings, withPlacements(position, placements), seed),
      { speed: speedFor(settings, seconds, MIN_SPEED), revealMs },
    );
    timeline.play();
    this.run.value = { placements, seed, timeline };
  }
}

import { batch, computed, signal } from '@preact/signals';
import type { BySide, Cell } from '../../shared/life/board.ts';
import type { Turn } from '../../shared/match/placement.ts';
import { clonePosition, type Position } from '../../shared/match/position.ts';
import { Playback } from '../../shared/match/round.ts';
import type { DraftContent } from '../../shared/protocol/draft-sync.ts';
import { Notice } from '../board/notice.ts';
import type { DraftOwner } from '../placing/draft-owner.ts';
import { DraftEditor } from '../placing/editor.ts';
import { clamp } from '../ui/clamp.ts';

const REVEAL_MS = 900;
const SLOWEST_STEP_MS = 90;
const FASTEST_STEP_MS = 16;
const LONGEST_MS = 6000;

/** What the other side does in a round that is played in the browser. */
export interface Opponent {
  cells(signal: AbortSignal): readonly Cell[] | Promise<readonly Cell[]>;
  readonly seed: number;
}

interface Run {
  readonly placements: BySide<readonly Cell[]>;
  readonly position: Position;
  readonly over: boolean;
}

/** One round with no server: it is placed, run, and can be taken back and placed again. */
export class PracticeRound implements DraftOwner {
  readonly draft = signal<DraftContent>({ cells: [], locked: false });
  readonly draftSaved = signal(true);
  readonly lock = computed(() => (this.draft.value.locked ? 'locking' : 'open'));
  readonly showsNextStep = signal(false);
  readonly notice = new Notice();
  readonly allowsForecast = true;
  readonly isPractice = true;
  /** Null until the reveal. */
  readonly run = signal<Run | null>(null);
  readonly editor: DraftEditor;
  readonly stepMs: number;
  private readonly lifetime = new AbortController();
  private playback: Playback | null = null;
  private timer: number | undefined;

  constructor(
    readonly turn: Turn,
    private readonly opponent: Opponent,
    readonly allowsHints: boolean,
  ) {
    this.editor = new DraftEditor(this, turn);
    this.stepMs = clamp(LONGEST_MS / turn.settings.generations, FASTEST_STEP_MS, SLOWEST_STEP_MS);
  }

  saveDraft(content: DraftContent): void {
    this.draft.value = content;
    if (!content.locked) return;
    this.reveal(content.cells).catch((error: unknown) => {
      this.takeBack();
      this.notice.showError(error);
    });
  }

  /** Goes back to placing, with the draft as it was. */
  takeBack(): void {
    clearTimeout(this.timer);
    batch(() => {
      this.run.value = null;
      this.draft.value = { cells: this.draft.value.cells, locked: false };
    });
  }

  skip(): void {
    this.playback?.finishRound();
    this.show(this.run.value?.placements, 0);
  }

  close(): void {
    clearTimeout(this.timer);
    this.lifetime.abort();
    this.editor.close();
  }

  private async reveal(cells: readonly Cell[]): Promise<void> {
    const { turn, opponent } = this;
    const enemy = await opponent.cells(this.lifetime.signal);
    const placements = { blue: enemy, orange: enemy, [turn.side]: cells };
    this.playback = new Playback(turn.settings).reveal(turn.position, placements, opponent.seed);
    this.show(placements, REVEAL_MS);
  }

  private show(placements: Run['placements'] | undefined, holdMs: number): void {
    const { playback } = this;
    clearTimeout(this.timer);
    if (!playback || !placements) return;
    this.run.value = { placements, position: clonePosition(playback), over: playback.isRoundOver };
    if (playback.isRoundOver) return;
    this.timer = window.setTimeout(() => {
      playback.step();
      this.show(placements, this.stepMs);
    }, holdMs);
  }
}

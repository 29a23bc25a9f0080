import type { Cell, Side } from '../life/board.ts';
import type { DraftCommand } from './commands.ts';
import type { Receipt } from './events.ts';
import { type Draft, isDrafting, type View } from './views.ts';

export interface DraftContent {
  readonly cells: readonly Cell[];
  readonly locked: boolean;
}

interface SavedDraft extends Draft {
  readonly side: Side;
  readonly round: number;
}

export interface DraftListener {
  /** `current` may have changed. */
  changed(): void;
  refused(error: unknown): void;
}

/**
 * Keeps a seat's draft in step with the server. Edits show at once; one command is in flight at a
 * time, and the edits made meanwhile go out together in the next.
 */
export class DraftSync {
  private saved: SavedDraft | null = null;
  private unsaved: DraftContent | null = null;
  private sending = false;

  constructor(
    private readonly send: (command: DraftCommand) => Promise<Receipt>,
    private readonly listener: DraftListener,
  ) {}

  /** The draft as its player should see it; null when there is nothing to place. */
  get current(): DraftContent | null {
    return this.unsaved ?? this.saved;
  }

  get isSaved(): boolean {
    return this.unsaved === null;
  }

  observe(view: View): void {
    const next =
      isDrafting(view) && view.draft && view.you
        ? { ...view.draft, side: view.you, round: view.round }
        : null;
    if (!next || !this.isFor(next)) this.unsaved = null;
    // A view can trail the receipt of a later edit.
    else if (this.saved && next.revision < this.saved.revision) return;
    this.saved = next;
    this.listener.changed();
  }

  submit(content: DraftContent): void {
    if (!this.saved) return;
    this.unsaved = content;
    this.listener.changed();
    if (!this.sending) void this.flush();
  }

  private isFor({ side, round }: SavedDraft): boolean {
    return this.saved?.side === side && this.saved.round === round;
  }

  private async flush(): Promise<void> {
    this.sending = true;
    while (this.unsaved && this.saved) await this.save(this.unsaved, this.saved);
    this.sending = false;
  }

  private async save(content: DraftContent, base: SavedDraft): Promise<void> {
    const { cells, locked } = content;
    try {
      const { round } = base;
      const { revision } = await this.send({
        type: 'draft',
        round,
        revision: base.revision,
        cells: [...cells],
        locked,
      });
      if (this.isFor(base) && revision !== null && revision > (this.saved?.revision ?? 0)) {
        this.saved = { ...base, cells, locked, revision };
      }
      if (this.unsaved === content) this.unsaved = null;
    } catch (error) {
      if (!this.isFor(base)) return;
      this.unsaved = null;
      this.listener.refused(error);
    }
    this.listener.changed();
  }
}

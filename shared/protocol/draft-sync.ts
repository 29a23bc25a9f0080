import type { Cell, Side } from '../life/board.ts';
import type { RefusalDetail } from '../text/refusal-sentences.ts';
import { detailOf, isRefusal } from '../text/refusal.ts';
import type { DraftCommand } from './commands.ts';
import type { Receipt } from './events.ts';
import { isDrafting, type View } from './views.ts';

/** The page saves a draft no more often than this, since saving is most of a server's work. */
const SAVE_MS = 1000;

export interface DraftContent {
  readonly cells: readonly Cell[];
  readonly locked: boolean;
}

/** Which saved draft is meant. */
interface DraftVersion {
  readonly side: Side;
  readonly round: number;
  readonly revision: number;
}

type SavedDraft = DraftContent & DraftVersion;

/** The server has confirmed `locked` and `open`. The other two states await its reply. */
export type LockState = 'open' | 'locking' | 'locked' | 'unlocking';

/** An edit, and the saved draft that it was made over. */
export interface Edit {
  readonly content: DraftContent;
  readonly base: DraftVersion;
}

export interface DraftListener {
  /** `current` may have changed. */
  changed(): void;
  refused(error: unknown): void;
  /** The round closed, or the seat was lost, before the player's last edit was saved. */
  lost(reason: RefusalDetail): void;
}

/**
 * Keeps a seat's draft in step with the server. Edits show at once; one command is in flight at a
 * time, and the edits made meanwhile go out together in the next.
 */
export class DraftSync {
  private saved: SavedDraft | null = null;
  private unsaved: DraftContent | null = null;
  /** Edits that were unanswered when their round closed. The server may have saved them in time. */
  private unconfirmed: Edit[] = [];
  private sending: Promise<void> | null = null;
  /** Set for a while after each save, during which the next may have to wait. */
  private resting: ReturnType<typeof setTimeout> | undefined;

  /** While `mayWait` holds, an edit waits for a second after the last save. A lock or an unlock never does. */
  constructor(
    private readonly send: (command: DraftCommand) => Promise<Receipt>,
    private readonly listener: DraftListener,
    private readonly mayWait: () => boolean = () => false,
  ) {}

  /** The draft as its player should see it; null when there is nothing to place. */
  get current(): DraftContent | null {
    return this.unsaved ?? this.saved;
  }

  get isSaved(): boolean {
    return this.unsaved === null;
  }

  get unsavedEdit(): Edit | null {
    const { unsaved: content, saved } = this;
    if (!content || !saved) return null;
    return { content, base: { side: saved.side, round: saved.round, revision: saved.revision } };
  }

  get lock(): LockState {
    if (this.unsaved?.locked) return 'locking';
    if (!this.saved?.locked) return 'open';
    return this.unsaved ? 'unlocking' : 'locked';
  }

  observe(view: View): void {
    const next =
      isDrafting(view) && view.draft && view.you
        ? { ...view.draft, side: view.you, round: view.round }
        : null;
    if (!next || !this.isFor(next)) this.closeRound(view);
    // Ignore a view that is older than the receipt of a later edit.
    else if (this.saved && next.revision < this.saved.revision) return;
    this.saved = next;
    this.listener.changed();
    void this.flush();
  }

  submit(content: DraftContent): void {
    if (!this.saved) return;
    this.unsaved = content;
    this.listener.changed();
    void this.flush();
  }

  /** Sends an edit that is waiting at once, and resolves when it has had its answer. */
  async saveNow(): Promise<void> {
    clearTimeout(this.resting);
    this.resting = undefined;
    await this.flush();
  }

  /** Sends an edit that an earlier visit left unsaved. If it comes too late, it is reported as lost. */
  resend(edit: Edit): void {
    const { content, base } = edit;
    // One earlier edit may have been saved without its reply arriving.
    if (this.isFor(base) && (this.saved?.revision ?? 0) <= base.revision + 1)
      return this.submit(content);
    this.unconfirmed.push(edit);
    void this.flush();
  }

  private isFor({ side, round }: DraftVersion): boolean {
    return this.saved?.side === side && this.saved.round === round;
  }

  private closeRound(view: View): void {
    const { you, phase } = view;
    const { unsaved: content, saved: base, lock } = this;
    this.unsaved = null;
    if (!content || !base) return;
    // The opponent forfeited or resigned, so it does not matter whether the edit was saved.
    const reason = phase === 'finished' && view.result.winner === you && view.result.reason;
    if (reason === 'forfeit' || reason === 'resignation') return;
    if (you !== base.side) this.listener.lost({ key: 'seat-lost' });
    else if (lock !== 'unlocking') this.unconfirmed.push({ content, base });
    else if (phase === 'finished') this.listener.lost({ key: 'match-over' });
    else this.listener.lost({ key: 'revealed-as-locked', round: base.round });
  }

  private flush(): Promise<void> | null {
    if (!this.sending && this.hasDue()) this.sending = this.sendDue();
    return this.sending;
  }

  private hasDue(): boolean {
    if (this.unconfirmed.length > 0) return true;
    return this.unsaved !== null && !(this.resting && this.lock === 'open' && this.mayWait());
  }

  private async sendDue(): Promise<void> {
    do {
      const late = this.unconfirmed.shift();
      // Resending tells whether the edit was in time: the server accepts a draft for a revealed
      // round only if it is the one that was played.
      if (late)
        await this.sendEdit(late).catch((error: unknown) => this.listener.lost(detailOf(error)));
      else if (this.unsaved && this.saved) await this.save(this.unsaved, this.saved);
    } while (this.hasDue());
    this.sending = null;
  }

  private rest(): void {
    clearTimeout(this.resting);
    this.resting = setTimeout(() => void this.saveNow(), SAVE_MS);
  }

  private sendEdit({
    content: { cells, locked },
    base: { round, revision },
  }: Edit): Promise<Receipt> {
    return this.send({ type: 'draft', round, revision, cells: [...cells], locked });
  }

  private async save(content: DraftContent, base: SavedDraft): Promise<void> {
    this.rest();
    try {
      const { revision } = await this.sendEdit({ content, base });
      if (this.isFor(base) && revision !== null && revision > (this.saved?.revision ?? 0)) {
        this.saved = { ...base, ...content, revision };
      }
      if (this.unsaved === content) this.unsaved = null;
      this.unconfirmed = this.unconfirmed.filter((edit) => edit.content !== content);
    } catch (error) {
      if (!this.isFor(base)) return;
      this.unsaved = null;
      if (isRefusal(error, 'not-now')) this.listener.lost(error.detail);
      else if (isRefusal(error, 'not-seated')) this.listener.lost({ key: 'seat-lost' });
      else this.listener.refused(error);
    }
    this.listener.changed();
  }
}

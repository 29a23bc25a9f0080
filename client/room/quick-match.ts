import { signal } from '@preact/signals';
import type { View } from '../../shared/protocol/views.ts';
import { quickMatch } from '../api/rooms.ts';

const POLL_MS = 2500;

/** Keeps asking for a stranger while a player waits in a quick match's room. */
export class QuickMatchSearch {
  /** An ask has had no answer so far. It may have moved the player to another room. */
  readonly unanswered = signal(false);
  /** The player has given up the seat, and an ask would find them another. */
  readonly abandoned = signal(false);
  private asking = false;
  private closed = false;
  private readonly timer = setInterval(() => void this.ask(), POLL_MS);

  constructor(
    private readonly currentView: () => View | null,
    private readonly onRoom: (id: string) => void,
  ) {}

  close(): void {
    this.closed = true;
    clearInterval(this.timer);
  }

  private isWanted(): boolean {
    const view = this.currentView();
    if (!view || this.abandoned.value) return false;
    return view.you ? view.phase === 'waiting' && view.quick : this.unanswered.value;
  }

  private async ask(): Promise<void> {
    if (this.asking || !this.isWanted()) return;
    this.asking = this.unanswered.value = true;
    // A failure needs no word: the banner tells of an outage, and the next try comes soon.
    const id = await quickMatch(Boolean(this.currentView()?.you)).catch(() => null);
    this.asking = false;
    if (id === null || this.closed) return;
    this.unanswered.value = false;
    this.onRoom(id);
  }
}

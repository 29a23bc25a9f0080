import { type ReadonlySignal, signal } from '@preact/signals';
import type { View } from '../../shared/protocol/views.ts';
import { quickMatch } from '../api/rooms.ts';
import { isSearching } from './status.ts';

const POLL_MS = 2500;

/** Polls for an opponent while a player waits in a quick match's room. */
export class QuickMatchSearch {
  /** Set while the last request has had no answer. It may have moved the player to another room. */
  readonly unanswered = signal(false);
  /** Set while the server says that nobody else is looking. */
  readonly isAlone = signal(false);
  private isPolling = false;
  private isClosed = false;
  private readonly timer = setInterval(() => void this.poll(), POLL_MS);

  constructor(
    private readonly view: ReadonlySignal<View | null>,
    private readonly hasLeft: ReadonlySignal<boolean>,
    private readonly saveDraft: () => Promise<void>,
    private readonly onRoom: (id: string) => void,
  ) {}

  close(): void {
    this.isClosed = true;
    clearInterval(this.timer);
  }

  private isWanted(): boolean {
    const view = this.view.value;
    // Polling after the player has left would seat them again.
    if (!view || this.hasLeft.value) return false;
    return view.you ? isSearching(view) : this.unanswered.value;
  }

  private async poll(): Promise<void> {
    if (this.isPolling || !this.isWanted()) return;
    this.isPolling = true;
    // The request may move the player, and only a draft that is saved moves along.
    await this.saveDraft();
    if (this.isClosed || !this.isWanted()) return void (this.isPolling = false);
    this.unanswered.value = true;
    // A failure is not reported: the banner already tells of an outage, and the next poll comes soon.
    const answer = await quickMatch(Boolean(this.view.value?.you)).catch(() => null);
    this.isPolling = false;
    if (answer === null || this.isClosed) return;
    this.unanswered.value = false;
    this.isAlone.value = !answer.othersLooking;
    this.onRoom(answer.id);
  }
}

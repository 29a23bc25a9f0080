import { signal } from '@preact/signals';
import { type Position, scoreOf } from '../../shared/match/position.ts';
import type { View } from '../../shared/protocol/views.ts';
import type { Refusal } from '../../shared/text/refusal.ts';
import type { Sample } from '../board/Graph.tsx';

/** What the server has said about a room, as signals that components can read. */
export class RoomState {
  readonly view = signal<View | null>(null);
  readonly position = signal<Position | null>(null);
  /** The score at each position that has been received. */
  readonly scores = signal<readonly Sample[]>([]);
  readonly offline = signal(false);
  /** Why the server takes no connection just now, if it has said. */
  readonly offlineReason = signal<Refusal | undefined>(undefined);
  /** Why the server closed the connection for good. */
  readonly refusal = signal<Refusal | null>(null);
  /** Whether this visit began before the match had ended. */
  sawMatchLive = false;

  setView(view: View): void {
    const isFirst = this.view.value === null;
    this.view.value = view;
    this.sawMatchLive ||= view.phase !== 'finished';
    // The first position comes before the first view, whose settings are needed to score it.
    if (isFirst) this.addScore();
  }

  setPosition(position: Position): void {
    this.position.value = position;
    this.addScore();
  }

  private addScore(): void {
    const [view, position] = [this.view.value, this.position.value];
    if (!view || !position) return;
    const sample = { generation: position.generation, ...scoreOf(view.settings, position) };
    this.scores.value = [...this.scores.value, sample];
  }
}

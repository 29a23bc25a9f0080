import { signal } from '@preact/signals';
import type { Cell } from '../../shared/life/board.ts';
import { messageOf } from '../../shared/text/refusal.ts';

const VISIBLE_MS = 5000;

/** A passing message that takes over the status line, such as why a cell was refused. */
export class Notice {
  readonly current = signal<{ text: string; cells: readonly Cell[]; warning: boolean } | null>(
    null,
  );
  private timer: number | undefined;

  show(text: string, cells: readonly Cell[] = [], warning = true): void {
    clearTimeout(this.timer);
    this.current.value = { text, cells, warning };
    this.timer = window.setTimeout(() => this.clear(), VISIBLE_MS);
  }

  showError(error: unknown): void {
    this.show(messageOf(error));
  }

  /** News that is no warning. */
  tell(text: string): void {
    this.show(text, [], false);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.current.value = null;
  }
}

import { signal } from '@preact/signals';
import type { Cell } from '../../shared/life/board.ts';
import { toError } from '../ui/text.ts';

const VISIBLE_MS = 5000;

interface NoticeContent<Message> {
  readonly parts: readonly (Message | Error)[];
  readonly isWarning: boolean;
  /** The squares that the notice is about. The board marks them. */
  readonly cells: readonly Cell[];
}

/** Messages that replace the status line for a few seconds, such as why a cell was refused. */
export class Notice<Message> {
  readonly current = signal<NoticeContent<Message> | null>(null);
  private timer: ReturnType<typeof setTimeout> | undefined;

  inform(...parts: readonly Message[]): void {
    this.show({ parts, isWarning: false, cells: [] });
  }

  warn(...parts: readonly (Message | Error)[]): void {
    this.warnAbout([], ...parts);
  }

  warnAbout(cells: readonly Cell[], ...parts: readonly (Message | Error)[]): void {
    this.show({ parts, isWarning: true, cells });
  }

  showError(error: unknown): void {
    this.warn(toError(error));
  }

  clear(): void {
    clearTimeout(this.timer);
    this.current.value = null;
  }

  private show(content: NoticeContent<Message>): void {
    clearTimeout(this.timer);
    this.current.value = content;
    this.timer = setTimeout(() => this.clear(), VISIBLE_MS);
  }
}

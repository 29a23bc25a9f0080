// Sending a player's commands, and telling the player what the server has not saved.
import { signal } from '@preact/signals';
import type { Command } from '../../shared/protocol/commands.ts';
import type { RoomConnection } from '../../shared/protocol/connection.ts';
import type { Receipt } from '../../shared/protocol/events.ts';
import type { Refusal } from '../../shared/text/refusal.ts';
import type { Notice } from '../board/notice.ts';
import { toError } from '../ui/text.ts';
import type { RoomMessage } from './sentences.ts';

/** Tracks what is late, refused or lost, for the banners and the status line. */
export class SaveStatus {
  /** Why the server does not yet have all that the player did. It stays until the server has it. */
  readonly delay = signal<Refusal | null>(null);
  /** Tells of something that the player did and that will never be saved. It stays until dismissed. */
  readonly loss = signal<readonly (RoomMessage | Error)[] | null>(null);

  constructor(
    private readonly notice: Pick<Notice<never>, 'showError'>,
    /** Whether the server has yet to confirm anything that the player did. */
    readonly hasUnsaved: () => boolean,
  ) {}

  /** To be called whenever a command or a draft has had its answer. */
  answered(): void {
    if (!this.hasUnsaved()) this.delay.value = null;
  }

  /**
   * A prompt refusal is shown briefly. After a delay the player may be looking elsewhere, so it
   * gets a banner.
   */
  refused(error: unknown): void {
    if (this.delay.value === null) this.notice.showError(error);
    else this.loss.value = [{ key: 'command-lost' }, toError(error)];
  }

  editLost(reason: RoomMessage | Error): void {
    this.loss.value = [{ key: 'edit-lost' }, reason];
  }
}

/** Sends commands other than drafts one at a time, so that a retry of one never overtakes the next. */
export class Outbox {
  /** Those that have no answer yet, oldest first. */
  private readonly pending = signal<readonly Command[]>([]);
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly connection: Pick<RoomConnection, 'send'>,
    private readonly status: SaveStatus,
  ) {}

  get isEmpty(): boolean {
    return this.pending.value.length === 0;
  }

  isSending(type: Command['type']): boolean {
    return this.pending.value.some((command) => command.type === type);
  }

  /** Resolves with null if the command is refused, which is reported to the player. */
  send(command: Command): Promise<Receipt | null> {
    this.pending.value = [...this.pending.value, command];
    const answer = this.last.then(() => this.deliver(command));
    this.last = answer;
    return answer;
  }

  private async deliver(command: Command): Promise<Receipt | null> {
    try {
      return await this.connection.send(command);
    } catch (error) {
      this.status.refused(error);
      return null;
    } finally {
      this.pending.value = this.pending.value.slice(1);
      this.status.answered();
    }
  }
}

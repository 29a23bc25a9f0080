import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { SIDES } from '../../shared/life/board.ts';
import type { RoomConnection } from '../../shared/protocol/connection.ts';
import { type DraftContent, DraftSync, type LockState } from '../../shared/protocol/draft-sync.ts';
import { sleep } from '../../shared/protocol/sleep.ts';
import type { View } from '../../shared/protocol/views.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { lastRoundFrames } from '../api/rooms.ts';
import type { Notice } from '../board/notice.ts';
import type { DraftContext } from '../placing/draft-context.ts';
import type { PlacingMessage } from '../placing/sentences.ts';
import type { SaveStatus } from './saving.ts';

/** However fast a player draws, drafts are sent no closer together than this. */
const THROTTLE_MS = 40;

interface Dependencies {
  readonly id: string;
  readonly view: ReadonlySignal<View | null>;
  readonly connection: Pick<RoomConnection, 'send'>;
  readonly status: SaveStatus;
  readonly notice: Notice<PlacingMessage>;
  /** Whether the player gave up the seat, in which case a lost draft is not reported. */
  readonly hasLeft: ReadonlySignal<boolean>;
}

/** A seat's draft, kept in step with the server, in the form that the placing tools need. */
export class RoomDraft implements DraftContext {
  readonly draft = signal<DraftContent | null>(null);
  readonly draftSaved = signal(true);
  readonly lock = signal<LockState>('open');
  readonly showsNextStep = signal(false);
  readonly notice: Notice<PlacingMessage>;
  readonly isPractice = false;
  private readonly sync: DraftSync;

  constructor(private readonly room: Dependencies) {
    const { connection, status, notice, hasLeft } = room;
    this.notice = notice;
    this.sync = new DraftSync(
      async (command) => {
        const answer = connection.send(command).finally(() => status.answered());
        const [receipt] = await Promise.all([answer, sleep(THROTTLE_MS)]);
        return receipt;
      },
      {
        changed: () =>
          batch(() => {
            this.draft.value = this.sync.current;
            this.draftSaved.value = this.sync.isSaved;
            this.lock.value = this.sync.lock;
            status.answered();
          }),
        refused: (error) => status.refused(error),
        lost: (reason) => {
          if (!hasLeft.value) status.editLost(new Refusal('not-now', reason));
        },
      },
    );
  }

  get allowsForecast(): boolean {
    return this.room.view.value?.forecast ?? true;
  }

  get allowsHints(): boolean {
    const view = this.room.view.value;
    return !view?.rated && !view?.arena && SIDES.some((side) => view?.seats[side]?.bot);
  }

  observe(view: View): void {
    this.sync.observe(view);
  }

  saveDraft(content: DraftContent): void {
    if (content.locked) this.room.status.loss.value = null;
    this.sync.submit(content);
  }

  lastRoundFrames(): Promise<string[]> {
    return lastRoundFrames(this.room.id);
  }
}

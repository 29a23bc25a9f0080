import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { SIDES } from '../../shared/life/board.ts';
import { isPractice } from '../../shared/match/test-runs.ts';
import type { RoomConnection } from '../../shared/protocol/connection.ts';
import {
  type DraftContent,
  DraftSync,
  type Edit,
  type LockState,
} from '../../shared/protocol/draft-sync.ts';
import { sleep } from '../../shared/protocol/sleep.ts';
import { isDrafting, type View } from '../../shared/protocol/views.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { lastRoundFrames } from '../api/rooms.ts';
import type { Notice } from '../board/notice.ts';
import type { DraftContext, LookAhead, TestRunLimit } from '../placing/draft-context.ts';
import { rememberOpening } from '../placing/openings.ts';
import type { PlacingMessage } from '../placing/sentences.ts';
import type { Outbox, SaveStatus } from './saving.ts';
import { keepUnsavedEdit, unsavedEditIn } from './unsaved-edits.ts';

/** In a clock's last seconds each edit is sent at once, so that it counts. */
const LAST_SECONDS_MS = 3000;

/** Even then, drafts are sent no closer together than this. */
const THROTTLE_MS = 40;

/** How long a room that is left waits for its last edit to be saved. */
const LAST_SAVE_MS = 2000;

interface Dependencies {
  readonly id: string;
  readonly view: ReadonlySignal<View | null>;
  readonly connection: Pick<RoomConnection, 'send' | 'now'>;
  readonly outbox: Outbox;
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
  readonly runsAtOnce = false;
  private readonly sync: DraftSync;
  /** What an earlier visit did not get saved. It is sent again once the first view has come. */
  private leftUnsaved: Edit | undefined;
  private isClosed = false;

  constructor(private readonly room: Dependencies) {
    const { connection, status, notice, hasLeft } = room;
    this.notice = notice;
    this.leftUnsaved = unsavedEditIn(room.id);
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
            if (!this.isClosed) keepUnsavedEdit(room.id, this.sync.unsavedEdit);
            status.answered();
          }),
        refused: (error) => status.refused(error),
        lost: (reason) => {
          if (!hasLeft.value) status.editLost(new Refusal('not-now', reason));
        },
      },
      () => {
        const view = room.view.value;
        const deadline = (view?.phase === 'placing' && view.deadline) || Infinity;
        return !document.hidden && deadline - connection.now() > LAST_SECONDS_MS;
      },
    );
  }

  /** For when the player is leaving. It resolves once the server has answered for every edit. */
  readonly saveNow = (): Promise<void> => this.sync.saveNow();

  /** Sends any last edit. If that is not saved in time, it stays in the browser for the next visit. */
  async close(): Promise<void> {
    await Promise.race([this.saveNow(), sleep(LAST_SAVE_MS)]);
    this.isClosed = true;
  }

  get lookAhead(): LookAhead {
    const view = this.room.view.value;
    if (view && !view.forecast) return 'test-runs-without-gain';
    return view && isPractice(view) ? 'live-forecast' : 'test-runs';
  }

  get testRunLimit(): TestRunLimit | null {
    const view = this.room.view.value;
    if (!view || view.testRuns === null) return null;
    const { testRunsUsed = 0, tested = [] } = (isDrafting(view) && view.draft) || {};
    const command = { type: 'test', round: view.round, used: testRunsUsed + 1 } as const;
    return {
      left: Math.max(0, view.testRuns - testRunsUsed),
      tested,
      take: async (cells) =>
        (await this.room.outbox.send({ ...command, cells: [...cells] })) !== null,
    };
  }

  get allowsHints(): boolean {
    const view = this.room.view.value;
    return view?.testRuns === null && !view.arena && SIDES.some((side) => view.seats[side]?.bot);
  }

  observe(view: View): void {
    const { you: side, settings, round } = view;
    this.sync.observe(view);
    if (this.leftUnsaved && side) this.sync.resend(this.leftUnsaved);
    this.leftUnsaved = undefined;
    if (side && round === 1 && !view.start && view.phase === 'running')
      rememberOpening({ side, settings }, view.placements[side]);
  }

  saveDraft(content: DraftContent): void {
    const { you: side, settings, round, start } = this.room.view.value ?? {};
    if (content.locked) this.room.status.loss.value = null;
    if (content.locked && side && settings && round === 1 && !start)
      rememberOpening({ side, settings }, content.cells);
    this.sync.submit(content);
  }

  lastRoundFrames(): Promise<string[]> {
    return lastRoundFrames(this.room.id);
  }
}

import { batch, signal } from '@preact/signals';
import { RoomConnection, type RoomListener } from '../../shared/protocol/connection.ts';
import type { View } from '../../shared/protocol/views.ts';
import { deviceToken } from '../api/identity.ts';
import { handleSignOut } from '../api/player.ts';
import { type Arrival, hostSideOf } from '../api/rooms.ts';
import { Notice } from '../board/notice.ts';
import { ROOT } from '../browser/root.ts';
import { OfflineConnection } from '../offline/connection.ts';
import { isOfflineMatch } from '../offline/ids.ts';
import type { DraftEditor } from '../placing/editor.ts';
import type { PlacingMessage } from '../placing/sentences.ts';
import type { ReplayPlayback } from '../replay/playback.ts';
import { QuickMatchSearch } from './quick-match.ts';
import { RoomDraft } from './room-draft.ts';
import { RoomState } from './room-state.ts';
import { Outbox, SaveStatus } from './saving.ts';
import { Seating } from './seating.ts';

/** After these, the page may never run again. */
const LEAVING_EVENTS = ['visibilitychange', 'pagehide'];

/** One visit to a room. It opens the connection, and hands what arrives to the parts that need it. */
export class RoomSession {
  readonly state = new RoomState();
  readonly notice = new Notice<PlacingMessage>();
  readonly saveStatus: SaveStatus = new SaveStatus(
    this.notice,
    () => !this.outbox.isEmpty || !this.draft.draftSaved.value,
  );
  readonly outbox: Outbox;
  readonly seating: Seating;
  readonly draft: RoomDraft;
  readonly search: QuickMatchSearch;
  /** Where to go next: a rematch that was agreed during this visit, or a quick match's other room. */
  readonly nextRoom = signal<{ id: string; arrival: Arrival | null } | null>(null);
  private readonly connection: RoomConnection | OfflineConnection;

  constructor(
    private readonly id: string,
    readonly arrival: Arrival | null,
  ) {
    const { state, notice, saveStatus: status } = this;
    const token = deviceToken();
    const listener: RoomListener = {
      view: (view) => batch(() => this.receive(view)),
      position: (position) => batch(() => state.setPosition(position)),
      online(online, reason) {
        state.offline.value = !online;
        state.offlineReason.value = reason;
      },
      delayed: (reason) => (status.delay.value = reason),
      refused: (refusal) => {
        state.refusal.value = refusal;
        handleSignOut(refusal, token);
      },
    };
    const connection = isOfflineMatch(id)
      ? new OfflineConnection(id, listener)
      : new RoomConnection({ root: ROOT, id }, token, listener);
    this.connection = connection;
    this.outbox = new Outbox(connection, status);
    this.seating = new Seating(state.view, this.outbox);
    const { hasLeft } = this.seating;
    this.draft = new RoomDraft({
      id,
      view: state.view,
      connection,
      outbox: this.outbox,
      status,
      notice,
      hasLeft,
    });
    this.search = new QuickMatchSearch(state.view, hasLeft, this.draft.saveNow, (room) =>
      this.matched(room),
    );
    for (const event of LEAVING_EVENTS) addEventListener(event, this.saveDraft);

    const hostSide = hostSideOf(arrival);
    if (hostSide) this.seating.seatHost(hostSide);
    if (arrival === 'to-leave') void this.seating.leave();
    if (arrival === 'with-lost-edit') status.editLost({ key: 'moved-rooms' });
  }

  /** The time by the server's clock. */
  now(): number {
    return this.connection.now();
  }

  close(): void {
    for (const event of LEAVING_EVENTS) removeEventListener(event, this.saveDraft);
    this.search.close();
    void this.draft.close().then(() => this.connection.close());
  }

  private readonly saveDraft = (): void =>
    void this.draft.saveNow().then(() => this.reportHidden());

  /** In a match by days, a player whose page is out of view counts as away, and so is notified. */
  private reportHidden(): void {
    const { connection, state } = this;
    if (connection instanceof RoomConnection && state.view.value?.days)
      connection.setHidden(document.hidden);
  }

  private receive(view: View): void {
    const before = this.state.view.value;
    this.state.setView(view);
    this.draft.observe(view);
    this.seating.observe(view, before);
    if (!before) this.reportHidden();
    if (before?.phase !== view.phase) this.notice.clear();
    const rematch = rematchIn(view);
    if (rematch && before && !rematchIn(before))
      this.nextRoom.value = { id: rematch, arrival: null };
  }

  /** A quick match has seated the player in a room, perhaps just after they asked to leave. */
  private matched(id: string): void {
    const hasLeft = this.seating.hasLeft.value;
    if (id !== this.id) {
      const losesEdit = !this.draft.draftSaved.value || this.saveStatus.loss.value !== null;
      this.nextRoom.value = {
        id,
        arrival: hasLeft ? 'to-leave' : losesEdit ? 'with-lost-edit' : null,
      };
    } else if (hasLeft) {
      void this.seating.leave();
    }
  }
}

function rematchIn(view: View): string | null {
  return view.phase === 'finished' ? view.rematch.room : null;
}

export interface RoomProps<Phase extends View = View> {
  readonly session: RoomSession;
  readonly view: Phase;
}

export interface RoomBoardProps extends RoomProps {
  /** Set while the viewer is placing. */
  readonly editor: DraftEditor | null;
  readonly replay: ReplayPlayback | null;
}

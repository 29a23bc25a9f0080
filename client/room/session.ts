import { batch, signal } from '@preact/signals';
import { type Side, SIDES } from '../../shared/life/board.ts';
import { type Position, scoreOf } from '../../shared/match/position.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import { RoomConnection } from '../../shared/protocol/connection.ts';
import { type DraftContent, DraftSync, type LockState } from '../../shared/protocol/draft-sync.ts';
import { sleep } from '../../shared/protocol/sleep.ts';
import type { View } from '../../shared/protocol/views.ts';
import { messageOf, type Refusal } from '../../shared/text/refusal.ts';
import { explain } from '../../shared/text/refusal-sentences.ts';
import { deviceToken, ownName } from '../api/identity.ts';
import { handleSignOut, player, refreshPlayer } from '../api/player.ts';
import { arrivesAsHost, lastRoundFrames } from '../api/rooms.ts';
import type { Sample } from '../board/Graph.tsx';
import { Notice } from '../board/notice.ts';
import { ROOT } from '../browser/root.ts';
import type { DraftOwner } from '../placing/draft-owner.ts';
import type { DraftEditor } from '../placing/editor.ts';
import type { ReplayPlayback } from '../replay/playback.ts';
import { QuickMatchSearch } from './quick-match.ts';

/** However fast a player draws, drafts go out no closer together than this. */
const DRAFT_MS = 40;

async function paced<T>(sending: Promise<T>): Promise<T> {
  const [receipt] = await Promise.all([sending, sleep(DRAFT_MS)]);
  return receipt;
}

const LOST_MOVE = 'Your last change was lost.';

/** What a quick match that moves the player leaves for the next room to do. */
let handover: { room: string; leave: boolean; lostMove: boolean } | null = null;

/** One visit to a room: the connection, as signals that screens can read. */
export class RoomSession implements DraftOwner {
  readonly view = signal<View | null>(null);
  readonly position = signal<Position | null>(null);
  /** The score at each position seen. */
  readonly scores = signal<readonly Sample[]>([]);
  readonly draft = signal<DraftContent | null>(null);
  readonly draftSaved = signal(true);
  readonly lock = signal<LockState>('open');
  /** Why the server does not yet have all that the player did. It stays until the server has. */
  readonly notSaved = signal<string | null>(null);
  /** Something that the player did and that came too late. It outlasts a change of phase. */
  readonly loss = signal<string | null>(null);
  readonly offline = signal(false);
  readonly refusal = signal<Refusal | null>(null);
  /** Where to move on to: a rematch agreed during this visit, or a stranger's room. */
  readonly nextRoom = signal<string | null>(null);
  readonly showsNextStep = signal(false);
  readonly notice = new Notice();
  readonly isPractice = false;
  readonly isHost: boolean;
  /** Whether this visit began before the match had ended. */
  sawPlay = false;
  /** Whether the host is being seated, unasked. */
  readonly seatingHost = signal(false);
  readonly search = new QuickMatchSearch(
    () => this.view.value,
    (id) => this.matched(id),
  );
  /** Commands other than drafts that have no answer yet, oldest first. */
  private readonly outbox = signal<readonly Command[]>([]);
  private readonly connection: RoomConnection;
  private readonly sync: DraftSync;

  constructor(readonly id: string) {
    const token = deviceToken();
    this.connection = new RoomConnection({ root: ROOT, id }, token, {
      view: (view) => batch(() => this.receive(view)),
      position: (position) =>
        batch(() => {
          this.position.value = position;
          this.noteScore();
        }),
      online: (online) => (this.offline.value = !online),
      delayed: (reason) => (this.notSaved.value = reason.message),
      refused: (refusal) => {
        this.refusal.value = refusal;
        handleSignOut(refusal, token);
      },
    });
    this.sync = new DraftSync(
      (command) => paced(this.connection.send(command).finally(() => this.noteAnswer())),
      {
        changed: () =>
          batch(() => {
            this.draft.value = this.sync.current;
            this.draftSaved.value = this.sync.isSaved;
            this.lock.value = this.sync.lock;
            this.noteAnswer();
          }),
        refused: (error) => this.tellOfRefusal(error),
        lost: (reason) => {
          if (!this.search.abandoned.value) this.loss.value = `${LOST_MOVE} ${explain(reason)}`;
        },
      },
    );
    this.isHost = this.seatingHost.value = arrivesAsHost(id);
    if (this.isHost) this.sit();
    if (handover?.room === id) {
      if (handover.leave) this.send({ type: 'leave' });
      else if (handover.lostMove) this.loss.value = `${LOST_MOVE} You were moving to this room.`;
    }
    handover = null;
  }

  get allowsForecast(): boolean {
    return this.view.value?.forecast ?? true;
  }

  get allowsHints(): boolean {
    const view = this.view.value;
    return !view?.rated && !view?.arena && SIDES.some((side) => view?.seats[side]?.bot);
  }

  /** Whether the server has yet to confirm anything that the player did. */
  get hasUnsaved(): boolean {
    return this.outbox.value.length > 0 || !this.draftSaved.value;
  }

  isSending(type: Command['type']): boolean {
    return this.outbox.value.some((command) => command.type === type);
  }

  /** The time by the server's clock. */
  now(): number {
    return this.connection.now();
  }

  sit(side?: Side): void {
    if (this.isSending('sit')) return;
    this.search.abandoned.value = false;
    this.send({ type: 'sit', side, name: ownName() });
  }

  /** Sends the present nickname. The same command takes a seat, so only one who has a seat sends it. */
  rename(): void {
    if (this.view.value?.you && !this.search.abandoned.value)
      this.send({ type: 'sit', name: ownName() });
  }

  /** Commands go one at a time, so that a repeat of one never overtakes the next. */
  send(command: Command): void {
    if (command.type === 'leave') this.search.abandoned.value = true;
    this.outbox.value = [...this.outbox.value, command];
    if (this.outbox.value.length === 1) void this.sendNext();
  }

  saveDraft(content: DraftContent): void {
    if (content.locked) this.loss.value = null;
    this.sync.submit(content);
  }

  lastRoundFrames(): Promise<string[]> {
    return lastRoundFrames(this.id);
  }

  close(): void {
    this.search.close();
    this.connection.close();
  }

  private async sendNext(): Promise<void> {
    const [command] = this.outbox.value;
    try {
      await this.connection.send(command);
    } catch (error) {
      if (command.type === 'leave') this.search.abandoned.value = false;
      this.seatingHost.value = false;
      this.tellOfRefusal(error);
    }
    this.outbox.value = this.outbox.value.slice(1);
    this.noteAnswer();
    if (this.outbox.value.length > 0) void this.sendNext();
  }

  /** After a delay the player may be looking elsewhere, so the word stays. */
  private tellOfRefusal(error: unknown): void {
    if (this.notSaved.value === null) this.notice.showError(error);
    else this.loss.value = `What you last did was not saved. ${messageOf(error)}`;
  }

  private noteAnswer(): void {
    if (!this.hasUnsaved) this.notSaved.value = null;
  }

  /** An ask that was under way as the player left may have seated them again. */
  private matched(room: string): void {
    const leave = this.search.abandoned.value;
    if (room !== this.id) {
      handover = { room, leave, lostMove: !this.draftSaved.value || this.loss.value !== null };
      this.nextRoom.value = room;
    } else if (leave) {
      this.send({ type: 'leave' });
    }
  }

  private receive(view: View): void {
    const before = this.view.value;
    this.view.value = view;
    this.sawPlay ||= view.phase !== 'finished';
    this.sync.observe(view);
    // Sitting may have made a player, or renamed one.
    const nameIn = (each: View | null): string | undefined =>
      each?.you ? each.seats[each.you]?.name : undefined;
    if (view.you && (before ? nameIn(view) !== nameIn(before) : !player.peek()))
      void refreshPlayer();
    if (view.you) this.seatingHost.value = false;
    if (before?.phase !== view.phase) this.notice.clear();
    if (!before) this.noteScore();
    const hadRematch = !before || (before.phase === 'finished' && before.rematch.room !== null);
    if (view.phase === 'finished' && !hadRematch) this.nextRoom.value = view.rematch.room;
  }

  private noteScore(): void {
    const view = this.view.value;
    const position = this.position.value;
    if (!view || !position) return;
    this.scores.value = [
      ...this.scores.value,
      { generation: position.generation, ...scoreOf(view.settings, position) },
    ];
  }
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

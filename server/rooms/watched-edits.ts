import { type BySide, bySide, type Side } from '../../shared/life/board.ts';
import type { Context } from '../store/context.ts';
import { Follower } from '../store/follower.ts';
import { EDIT, editId } from './kinds.ts';
import { type Edit, withEdit } from './rules/edits.ts';
import type { Room } from './rules/record.ts';

/** The latest edits of the players who are connected to one room on this server. */
export class WatchedEdits {
  private readonly followers: Partial<BySide<Follower>> = {};
  /** Undefined until it has been read. */
  private readonly edits: BySide<Edit | null | undefined> = bySide(() => undefined);

  constructor(
    private readonly id: string,
    private readonly context: Context,
    private readonly onRead: (side: Side, edit: Edit | null) => void,
  ) {}

  /** Follows a side's edits, or stops. */
  setFollowed(side: Side, isWanted: boolean): void {
    if (isWanted) this.followers[side] ??= this.follow(side);
    else {
      this.followers[side]?.close();
      this.followers[side] = this.edits[side] = undefined;
    }
  }

  /** The room with a side's latest edit; null if that has not been read yet. */
  applyTo(room: Room, side: Side): Room | null {
    const edit = this.edits[side];
    return edit === undefined ? null : withEdit(room, side, edit);
  }

  private follow(side: Side): Follower {
    const { records } = this.context;
    const [id, queue] = [editId(this.id, side), `room ${this.id}`];
    const read = async (): Promise<void> => {
      // An edit that this server is saving is about to be in memory.
      await records.pendingUpdates(queue);
      const edit = await records.get(EDIT, id);
      if (!follower.isClosed) this.onRead(side, (this.edits[side] = edit));
    };
    const follower = new Follower(this.context, read, () => undefined);
    follower.follow(EDIT, [id]);
    return follower;
  }
}

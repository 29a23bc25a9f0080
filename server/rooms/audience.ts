import { type Side, SIDES } from '../../shared/life/board.ts';
import { type Draft, isDrafting, type View } from '../../shared/protocol/views.ts';
import type { Refusal } from '../../shared/text/refusal.ts';
import type { Identity } from '../players/rules/identity.ts';
import type { RoomWithPresence } from './rooms.ts';
import { type Room, sideOf } from './rules/record.ts';
import { viewFor } from './rules/view.ts';
import type { RoomWatcher } from './service.ts';

/** Enough of a view to tell whether the next differs. Settings never change, and a draft's cells only with its revision. */
interface Fingerprint {
  revision: number | null;
  readonly rest: string;
}

interface Member {
  who: Identity | null;
  /** Null until the first view has been sent. */
  lastView: Fingerprint | null;
}

function draftIn(view: View): Draft | null {
  return isDrafting(view) ? view.draft : null;
}

function fingerprintOf(view: View): Fingerprint {
  return {
    revision: draftIn(view)?.revision ?? null,
    rest: JSON.stringify({ ...view, settings: null, draft: draftIn(view)?.testRunsUsed }),
  };
}

/** The watchers of one room on this server, and the view that each was last sent. */
export class Audience {
  private readonly members = new Map<RoomWatcher, Member>();

  get size(): number {
    return this.members.size;
  }

  /** For a watcher that is here already, it only changes who that is. */
  add(watcher: RoomWatcher, who: Identity | null): void {
    this.members.set(watcher, { who, lastView: this.members.get(watcher)?.lastView ?? null });
  }

  remove(watcher: RoomWatcher): void {
    this.members.delete(watcher);
  }

  /** Each watcher's side, or null for a spectator. */
  sides(room: Room): (Side | null)[] {
    return [...this.members.values()].map(({ who }) => sideOf(room, who));
  }

  /** The sides whose players are here. */
  seatedSides(room: Room): Side[] {
    const sides = this.sides(room);
    return SIDES.filter((side) => sides.includes(side));
  }

  /**
   * Starts newcomers' frames, and sends each watcher its view if that has changed. An unchanged
   * view is never sent, since its arrival would tell that the other side had edited its draft.
   * A player waits until their side is among `edited`, whose latest edits the room has.
   */
  sendViews(
    { room, presence }: RoomWithPresence,
    edited: readonly Side[],
    now: number,
    snapshot: () => string | null,
  ): void {
    const bySide = new Map<Side | null, { view: View; fingerprint: Fingerprint }>();
    for (const [watcher, member] of this.members) {
      const side = sideOf(room, member.who);
      if (side && !edited.includes(side)) continue;
      let current = bySide.get(side);
      if (!current) {
        const view = viewFor(room, side, presence, now);
        bySide.set(side, (current = { view, fingerprint: fingerprintOf(view) }));
      }
      const { view, fingerprint } = current;
      const { lastView } = member;
      if (lastView === null) watcher.startFrames(snapshot());
      const draft = draftIn(view);
      const knowsDraft =
        lastView?.revision === fingerprint.revision ||
        (draft !== null && watcher.hasSent(draft.cells));
      member.lastView = fingerprint;
      if (lastView?.rest !== fingerprint.rest || !knowsDraft) watcher.sendView(view, now);
    }
  }

  /** Whether every watcher who may see these sides' drafts sent them itself. If so, they count as seen. */
  markDraftsSeen(room: Room, sides: readonly Side[]): boolean {
    for (const [watcher, { who, lastView }] of this.members) {
      const side = sideOf(room, who);
      if (!side || !sides.includes(side)) continue;
      const { cells, revision } = room.drafts[side];
      if (!lastView || !watcher.hasSent(cells)) return false;
      lastView.revision = revision;
    }
    return true;
  }

  dismiss(refusal: Refusal): void {
    for (const watcher of [...this.members.keys()]) watcher.dismiss(refusal);
  }
}

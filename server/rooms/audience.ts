import type { Side } from '../../shared/life/board.ts';
import { type Draft, isDrafting, type View } from '../../shared/protocol/views.ts';
import type { Refusal } from '../../shared/text/refusal.ts';
import type { Identity } from '../players/rules/identity.ts';
import type { Edit } from './rules/edits.ts';
import { type Room, sideOf } from './rules/record.ts';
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

  /** The same, without the pages that are out of view in a match by days. */
  sidesPresent(room: Room): (Side | null)[] {
    return [...this.members]
      .filter(([watcher]) => !watcher.isHidden || room.days === null)
      .map(([, { who }]) => sideOf(room, who));
  }

  /**
   * Starts newcomers' frames, and sends each watcher its view if that has changed. An unchanged
   * view is never sent, since its arrival would tell that the other side had edited its draft.
   * `viewOf` gives null for a side whose view is not ready yet.
   */
  sendViews(
    room: Room,
    viewOf: (side: Side | null) => View | null,
    now: number,
    snapshot: () => string | null,
  ): void {
    const bySide = new Map<Side | null, { view: View; fingerprint: Fingerprint }>();
    for (const [watcher, member] of this.members) {
      const side = sideOf(room, member.who);
      let current = bySide.get(side);
      if (!current) {
        const view = viewOf(side);
        if (!view) continue;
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

  /** Whether every watcher who may see a side's edit sent it itself. If so, it counts as seen. */
  markEditSeen(room: Room, side: Side, { cells, revision }: Edit): boolean {
    for (const [watcher, { who, lastView }] of this.members) {
      if (sideOf(room, who) !== side) continue;
      if (!lastView || !watcher.hasSent(cells)) return false;
      lastView.revision = revision;
    }
    return true;
  }

  dismiss(refusal: Refusal): void {
    for (const watcher of [...this.members.keys()]) watcher.dismiss(refusal);
  }
}

import type { Side } from '../../shared/life/board.ts';
import { type Draft, isDrafting, type View } from '../../shared/protocol/views.ts';
import type { Refusal } from '../../shared/text/refusal.ts';
import { type Identity, type RoomRecord, sideOf } from '../rooms/record.ts';
import { viewFor } from '../rooms/view.ts';
import type { RoomState } from './rooms.ts';
import type { Watcher } from './service.ts';

/** Tells two views of a room apart. Settings never change, and a draft only with its revision. */
interface Signature {
  revision: number | null;
  readonly rest: string;
}

function signatureOf(view: View): Signature {
  return {
    revision: draftIn(view)?.revision ?? null,
    rest: JSON.stringify({ ...view, settings: null, draft: null }),
  };
}

function draftIn(view: View): Draft | null {
  return isDrafting(view) ? view.draft : null;
}

/** This process's watchers of one room, and what each was last told. */
export class Watchers {
  /** Null until a watcher has been greeted. */
  private readonly lastViews = new Map<Watcher, Signature | null>();
  private readonly identities = new WeakMap<Watcher, Identity | null>();

  get size(): number {
    return this.lastViews.size;
  }

  /** For one that is here already, it only changes who that is. */
  add(watcher: Watcher, who: Identity | null): void {
    this.identities.set(watcher, who);
    if (!this.lastViews.has(watcher)) this.lastViews.set(watcher, null);
  }

  remove(watcher: Watcher): void {
    this.lastViews.delete(watcher);
  }

  sides(record: RoomRecord): (Side | null)[] {
    return [...this.lastViews.keys()].map((watcher) => this.sideOf(watcher, record));
  }

  /**
   * Greets newcomers, and sends each watcher its view if that has changed. An unchanged view is
   * never sent: its arrival would tell that the other side had edited its draft.
   */
  update({ record, presence }: RoomState, now: number, snapshot: () => string | null): void {
    const views = new Map<Side | null, { view: View; signature: Signature }>();
    for (const [watcher, last] of this.lastViews) {
      const side = this.sideOf(watcher, record);
      let current = views.get(side);
      if (!current) {
        const view = viewFor(record, side, presence, now);
        views.set(side, (current = { view, signature: signatureOf(view) }));
      }
      if (last === null) watcher.follow(snapshot());
      const { view, signature } = current;
      const draft = draftIn(view);
      const knowsDraft =
        last?.revision === signature.revision || (draft !== null && watcher.isOwn(draft.cells));
      this.lastViews.set(watcher, signature);
      if (last?.rest !== signature.rest || !knowsDraft) watcher.sendView(view, now);
    }
  }

  /** Notes edits of these sides' drafts, and tells whether all who may see them sent them. */
  takeEdits(record: RoomRecord, sides: readonly Side[]): boolean {
    for (const [watcher, last] of this.lastViews) {
      const side = this.sideOf(watcher, record);
      if (!side || !sides.includes(side)) continue;
      const { cells, revision } = record.drafts[side];
      if (!last || !watcher.isOwn(cells)) return false;
      last.revision = revision;
    }
    return true;
  }

  dismiss(refusal: Refusal): void {
    for (const watcher of [...this.lastViews.keys()]) watcher.dismiss(refusal);
  }

  private sideOf(watcher: Watcher, record: RoomRecord): Side | null {
    return sideOf(record, this.identities.get(watcher) ?? null);
  }
}

// The drawing that this tab has open. It is written by one tab only: in any other, the first edit
// makes a copy. Nothing here changes a drawing other than the one in view, but for deleting it.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { makeToken } from '../../shared/protocol/token.ts';
import { t } from '../../shared/text/translate.ts';
import { SESSION, storedIn } from '../browser/storage.ts';
import {
  editsLeftAfter,
  editText,
  isHeldElsewhere,
  isInUse,
  type Marker,
  readMarker,
  type UnsavedEdit,
  writeMarker,
} from './markers.ts';
import {
  changeInfo,
  type DrawingInfo,
  listDrawings,
  newInfo,
  readDrawing,
  writeDrawing,
} from './stored-drawings.ts';
import type { EditResult, StoredDrawing } from './worker/protocol.ts';

/** The drawing that this tab shows, for a reload. */
const inThisTab = storedIn(SESSION, 'solo', z.object({ id: z.string() }));

/** The tab's reads and writes take turns, so that a newly opened screen sees what the last one wrote on closing. */
let queue: Promise<unknown> = Promise.resolve();

function enqueue<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

/** The most recently used come first. */
export async function allDrawings(): Promise<DrawingInfo[]> {
  const own = inThisTab.read()?.id;
  const list = await enqueue(() => listDrawings((id) => id === own || isInUse(id)));
  return list
    .map((info) => ({ ...info, usedAt: Math.max(info.usedAt, readMarker(info.id)?.at ?? 0) }))
    .sort((a, b) => b.usedAt - a.usedAt);
}

/** The id of the drawing that this tab had open, or else of the most recently used. */
export async function lastDrawingId(): Promise<string | undefined> {
  const own = inThisTab.read()?.id;
  const kept = (await allDrawings()).filter(({ deletedAt }) => !deletedAt);
  return (kept.find(({ id }) => id === own) ?? kept.at(0))?.id;
}

export function setDeleted(id: string, isDeleted: boolean): Promise<void> {
  return enqueue(() => changeInfo(id, { deletedAt: isDeleted ? Date.now() : undefined }));
}

export interface Opening {
  readonly info: DrawingInfo;
  readonly storedDrawing: StoredDrawing;
  readonly generation: bigint;
  /** What a tab that has closed did not get to store. */
  readonly edits: readonly UnsavedEdit[];
}

export async function openingOf(id: string): Promise<Opening> {
  const { info, storedDrawing } = await enqueue(() => readDrawing(id));
  const marker = readMarker(id);
  const generation =
    marker?.revision === info.revision ? BigInt(marker.generation) : info.generation;
  return {
    info,
    storedDrawing,
    generation,
    edits: isHeldElsewhere(id) ? [] : editsLeftAfter(id, info.revision),
  };
}

/** A change that has been asked for, and is not stored yet. */
export type Pending = Marker['unsaved'][number];

export class OpenDrawing {
  /** As it was last stored, or is about to be. */
  readonly info;
  /** Whether another tab has this drawing, or has changed it, so that an edit here makes a copy. */
  readonly isTaken = signal(false);
  readonly unsaved = signal<readonly Pending[]>([]);
  /** Names this drawing's undo history in the worker. */
  historyKey = makeToken();
  private generation = 0n;
  private isClosed = false;

  constructor(
    info: DrawingInfo,
    private readonly events: { failed(): void; copied(): void },
  ) {
    this.info = signal(info);
  }

  /** Holds the drawing if no other tab does, and notes the generation in view. It is called often. */
  mark(generation = this.generation): void {
    const { id, revision } = this.info.peek();
    this.generation = generation;
    if (!this.isClosed) inThisTab.write({ id });
    if (isHeldElsewhere(id)) this.isTaken.value = true;
    if (this.isTaken.peek()) return;
    const unsaved = [...this.unsaved.peek()];
    writeMarker(id, { revision, generation: String(generation), unsaved }, !this.isClosed);
  }

  /** Lets other tabs have it. */
  release(isClosed = true): void {
    this.isClosed = isClosed;
    this.mark();
  }

  /** To be called as a change is asked for. With an `edit`, the next visit does it again if it is never stored. */
  expect(edit: UnsavedEdit | null): Pending {
    const pending = { revision: makeToken(), edit: edit && editText(edit) };
    this.unsaved.value = [...this.unsaved.peek(), pending];
    this.mark();
    return pending;
  }

  /** With a null `result`, the change came to nothing. */
  save(pending: Pending, result: EditResult | null): void {
    enqueue(async () => {
      if (result) await this.write(pending.revision, result);
      this.unsaved.value = this.unsaved.peek().filter((each) => each !== pending);
      this.mark();
    }).catch(() => this.events.failed());
  }

  rename(name: string): void {
    const changes = { name, isPlaceholder: false };
    this.info.value = { ...this.info.peek(), ...changes };
    enqueue(() => changeInfo(this.info.peek().id, changes)).catch(() => this.events.failed());
  }

  private async write(revision: string, { storedDrawing, isBlank }: EditResult): Promise<void> {
    const before = this.info.peek();
    const isPlaceholder = before.isPlaceholder && isBlank;
    const info = { ...before, generation: 0n, usedAt: Date.now(), revision, isPlaceholder };
    if (!isHeldElsewhere(before.id) && (await writeDrawing(info, storedDrawing, before.revision))) {
      this.info.value = { ...info, name: this.info.peek().name };
    } else {
      const { name } = before;
      const copy = newInfo(before.isPlaceholder ? name : t('{name} (copy)', { name }));
      await writeDrawing(
        (this.info.value = { ...copy, revision, isPlaceholder }),
        storedDrawing,
        null,
      );
      if (!before.isPlaceholder) this.events.copied();
    }
    this.isTaken.value = false;
  }
}

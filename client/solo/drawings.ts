// Stores solo mode's drawings in IndexedDB, since a large one would not fit in localStorage.
import { signal } from '@preact/signals';
import { createStore, del, delMany, get, getMany, keys, set, setMany } from 'idb-keyval';
import * as z from 'zod/mini';
import { EDGES } from '../../shared/life/rule.ts';
import { makeToken } from '../../shared/protocol/token.ts';
import { SESSION, storedIn } from '../browser/storage.ts';
import type { StoredDrawing } from './worker/protocol.ts';

export const MAX_DRAWING_NAME = 60;

const store = createStore('p2life', 'work');

/**
 * The number in each key is its format's version. Version 1 held a single drawing, with no name.
 */
const [INFO, CELLS, VERSION_1] = ['drawing.2.', 'cells.2.', 'solo.1'];

const bits = z.instanceof(Int32Array);
const board = z.object({
  width: z.int(),
  height: z.int(),
  stride: z.int(),
  blue: bits,
  orange: bits,
});
const rule = z.union([
  z.object({ kind: z.literal('p2life') }),
  z.object({ kind: z.literal('life'), birth: z.int(), survival: z.int() }),
]);
const edges = z.enum(EDGES);
const storedDrawingSchema = z.object({
  rule,
  grid: z.nullable(z.object({ width: z.int(), height: z.int(), edges })),
  cells: z.union([board, z.string()]),
  notes: z.optional(
    z.object({
      name: z.optional(z.string()),
      author: z.optional(z.string()),
      comments: z.array(z.string()),
    }),
  ),
});
const version1Schema = z.object({ setup: z.object({ board, rule, edges }), generation: z.int() });
const infoSchema = z.object({
  id: z.string(),
  name: z.string(),
  generation: z.bigint(),
  usedAt: z.number(),
  revision: z.string(),
});

export type DrawingInfo = z.infer<typeof infoSchema>;

/**
 * The drawing and generation that this tab shows. It is written synchronously, so it survives a
 * reload during a run.
 */
const inThisTab = storedIn(
  SESSION,
  'solo',
  z.object({ id: z.string(), generation: z.string().check(z.regex(/^\d+$/)) }),
);

/**
 * All reads and writes share one queue, so that a newly opened screen sees what the last one wrote
 * on closing.
 */
let queue: Promise<unknown> = Promise.resolve();

function enqueue<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

async function infoOf(id: string): Promise<DrawingInfo | undefined> {
  return z.safeParse(infoSchema, await get(INFO + id, store)).data;
}

function write(info: DrawingInfo, storedDrawing: StoredDrawing): Promise<void> {
  return setMany(
    [
      [INFO + info.id, info],
      [CELLS + info.id, storedDrawing],
    ],
    store,
  );
}

function newInfo(name: string): DrawingInfo {
  return { id: makeToken(), name, generation: 0n, usedAt: Date.now(), revision: '' };
}

async function migrate(): Promise<void> {
  const old = z.safeParse(version1Schema, await get(VERSION_1, store)).data;
  if (!old) return;
  const { board: cells, ...setup } = old.setup;
  const grid = { width: cells.width, height: cells.height, edges: setup.edges };
  await write(
    { ...newInfo('My drawing'), generation: BigInt(old.generation) },
    { grid, rule: setup.rule, cells },
  );
  await del(VERSION_1, store);
}

/** Most recently used first. */
export function listDrawings(): Promise<DrawingInfo[]> {
  return enqueue(async () => {
    await migrate();
    const names = (await keys(store)).filter(
      (key) => typeof key === 'string' && key.startsWith(INFO),
    );
    const list = (await getMany<unknown>(names, store)).flatMap(
      (value) => z.safeParse(infoSchema, value).data ?? [],
    );
    return list.sort((a, b) => b.usedAt - a.usedAt);
  });
}

/** The drawing that this tab had open, or else the most recently used. */
export async function lastDrawing(): Promise<DrawingInfo | undefined> {
  const [list, own] = [await listDrawings(), inThisTab.read()];
  const info = list.find(({ id }) => id === own?.id);
  return info && own ? { ...info, generation: BigInt(own.generation) } : list.at(0);
}

export function deleteDrawing(id: string): Promise<void> {
  return enqueue(() => delMany([INFO + id, CELLS + id], store));
}

/**
 * Saves the drawings that one screen opens. A key names one opening of a drawing, and the undo
 * history holds those keys.
 */
export class DrawingStore {
  readonly open = signal<DrawingInfo | null>(null);
  readonly unsaved = signal(0);
  private readonly known = new Map<string, DrawingInfo>();

  constructor(private readonly onFailure: () => void) {}

  /** Registers a new drawing, and returns its key. Nothing is stored until `save`. */
  add(name: string): string {
    const info = newInfo(name.slice(0, MAX_DRAWING_NAME));
    this.known.set(info.id, info);
    return info.id;
  }

  async read(info: DrawingInfo): Promise<{ key: string; storedDrawing: StoredDrawing }> {
    const storedDrawing = z.parse(
      storedDrawingSchema,
      await enqueue(() => get<unknown>(CELLS + info.id, store)),
    );
    // If another tab has changed the drawing, it gets a new key. Undoing back to the old key then
    // saves a copy.
    const same = [...this.known].find(
      ([, { id, revision }]) => id === info.id && revision === info.revision,
    );
    const key = same?.[0] ?? makeToken();
    this.known.set(key, info);
    return { key, storedDrawing };
  }

  /** If another tab has changed the stored drawing, this saves a copy, so that neither is lost. */
  save(key: string, storedDrawing: StoredDrawing): void {
    this.update(key, async (info, stored) => {
      const base =
        stored && stored.revision !== info.revision ? newInfo(`${info.name} (copy)`) : info;
      const saved = { ...base, generation: 0n, usedAt: Date.now(), revision: makeToken() };
      await write(saved, storedDrawing);
      return saved;
    });
  }

  updateInfo(key: string, changes: Partial<Pick<DrawingInfo, 'name' | 'generation'>>): void {
    this.update(key, async (info, stored) => {
      const amended = { ...info, ...changes, usedAt: Date.now() };
      const isCurrent = stored?.revision === info.revision;
      if (stored)
        await set(INFO + info.id, isCurrent ? amended : { ...stored, name: amended.name }, store);
      return amended;
    });
  }

  /** Deletes a drawing that was left blank, unless another tab has changed it. */
  discard(key: string): void {
    this.update(key, async (info, stored) => {
      if (stored?.revision === info.revision)
        await delMany([INFO + info.id, CELLS + info.id], store);
      return info;
    });
  }

  rememberInTab(generation: bigint): void {
    const info = this.open.value;
    if (info && this.unsaved.value === 0)
      inThisTab.write({ id: info.id, generation: String(generation) });
  }

  private update(
    key: string,
    work: (info: DrawingInfo, stored: DrawingInfo | undefined) => Promise<DrawingInfo>,
  ): void {
    this.unsaved.value = this.unsaved.peek() + 1;
    enqueue(async () => {
      const info = this.known.get(key);
      if (info) {
        const stored = await infoOf(info.id);
        this.open.value = await work({ ...info, name: stored?.name ?? info.name }, stored);
        this.known.set(key, this.open.value);
      }
      this.unsaved.value--;
    }).catch(this.onFailure);
  }
}

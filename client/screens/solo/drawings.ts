// The drawings that the browser keeps, in IndexedDB, as a large one would not fit in localStorage.
import { signal } from '@preact/signals';
import { createStore, del, delMany, get, getMany, keys, set, setMany } from 'idb-keyval';
import * as z from 'zod/mini';
import { EDGES } from '../../../shared/life/rule.ts';
import { makeToken } from '../../../shared/protocol/token.ts';
import { SESSION, slotIn } from '../../browser/storage.ts';
import type { Packed } from '../../solo-worker/messages.ts';

export const LONGEST_DRAWING_NAME = 60;

const store = createStore('p2life', 'work');

/** The number in each key is its format's version. Version 1 held one drawing, with no name. */
const [ENTRY, CELLS, VERSION_1] = ['drawing.2.', 'cells.2.', 'solo.1'];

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
const packedSchema = z.object({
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
const entrySchema = z.object({
  id: z.string(),
  name: z.string(),
  generation: z.bigint(),
  usedAt: z.number(),
  revision: z.string(),
});

export type Entry = z.infer<typeof entrySchema>;

/** Each tab has its own drawing. This is written at once, so that it holds through a reload in mid-run. */
const inThisTab = slotIn(
  SESSION,
  'solo',
  z.object({ id: z.string(), generation: z.string().check(z.regex(/^\d+$/)) }),
);

/** One queue for the page, so that a screen that opens reads what the last one wrote as it closed. */
let queue: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

async function entryOf(id: string): Promise<Entry | undefined> {
  return z.safeParse(entrySchema, await get(ENTRY + id, store)).data;
}

function write(entry: Entry, packed: Packed): Promise<void> {
  return setMany(
    [
      [ENTRY + entry.id, entry],
      [CELLS + entry.id, packed],
    ],
    store,
  );
}

function newEntry(name: string): Entry {
  return { id: makeToken(), name, generation: 0n, usedAt: Date.now(), revision: '' };
}

async function migrate(): Promise<void> {
  const old = z.safeParse(version1Schema, await get(VERSION_1, store)).data;
  if (!old) return;
  const { board: cells, ...setup } = old.setup;
  const grid = { width: cells.width, height: cells.height, edges: setup.edges };
  await write(
    { ...newEntry('My drawing'), generation: BigInt(old.generation) },
    { grid, rule: setup.rule, cells },
  );
  await del(VERSION_1, store);
}

/** The latest used first. */
export function listDrawings(): Promise<Entry[]> {
  return inTurn(async () => {
    await migrate();
    const names = (await keys(store)).filter(
      (key) => typeof key === 'string' && key.startsWith(ENTRY),
    );
    const entries = (await getMany<unknown>(names, store)).flatMap(
      (value) => z.safeParse(entrySchema, value).data ?? [],
    );
    return entries.sort((a, b) => b.usedAt - a.usedAt);
  });
}

/** The one that this tab had open, or else the latest. */
export async function lastDrawing(): Promise<Entry | undefined> {
  const [entries, own] = [await listDrawings(), inThisTab.read()];
  const entry = entries.find(({ id }) => id === own?.id);
  return entry && own ? { ...entry, generation: BigInt(own.generation) } : entries.at(0);
}

export function deleteDrawing(id: string): Promise<void> {
  return inTurn(() => delMany([ENTRY + id, CELLS + id], store));
}

/** Saves the drawings that one screen has had open, each by its key. */
export class Drawings {
  readonly open = signal<Entry | null>(null);
  readonly unsaved = signal(0);
  private readonly known = new Map<string, Entry>();

  constructor(private readonly onFailure: () => void) {}

  /** Gives the key of a drawing that is about to be made. */
  add(name: string): string {
    const entry = newEntry(name.slice(0, LONGEST_DRAWING_NAME));
    this.known.set(entry.id, entry);
    return entry.id;
  }

  async read(entry: Entry): Promise<{ key: string; packed: Packed }> {
    const packed = z.parse(packedSchema, await inTurn(() => get<unknown>(CELLS + entry.id, store)));
    // What can be undone from before another tab's change keeps its old key, and so becomes a copy.
    const same = [...this.known].find(
      ([, { id, revision }]) => id === entry.id && revision === entry.revision,
    );
    const key = same?.[0] ?? makeToken();
    this.known.set(key, entry);
    return { key, packed };
  }

  /** If another tab has changed the drawing, both are kept. */
  save(key: string, packed: Packed): void {
    this.update(key, async (entry, stored) => {
      const base =
        stored && stored.revision !== entry.revision ? newEntry(`${entry.name} (copy)`) : entry;
      const saved = { ...base, generation: 0n, usedAt: Date.now(), revision: makeToken() };
      await write(saved, packed);
      return saved;
    });
  }

  amend(key: string, changes: Partial<Pick<Entry, 'name' | 'generation'>>): void {
    this.update(key, async (entry, stored) => {
      const amended = { ...entry, ...changes, usedAt: Date.now() };
      const isCurrent = stored?.revision === entry.revision;
      if (stored)
        await set(ENTRY + entry.id, isCurrent ? amended : { ...stored, name: amended.name }, store);
      return amended;
    });
  }

  /** For one that is left blank. */
  discard(key: string): void {
    this.update(key, async (entry, stored) => {
      if (stored?.revision === entry.revision)
        await delMany([ENTRY + entry.id, CELLS + entry.id], store);
      return entry;
    });
  }

  remember(generation: bigint): void {
    const entry = this.open.value;
    if (entry && this.unsaved.value === 0)
      inThisTab.write({ id: entry.id, generation: String(generation) });
  }

  private update(
    key: string,
    work: (entry: Entry, stored: Entry | undefined) => Promise<Entry>,
  ): void {
    this.unsaved.value = this.unsaved.peek() + 1;
    inTurn(async () => {
      const entry = this.known.get(key);
      if (entry) {
        const stored = await entryOf(entry.id);
        this.open.value = await work({ ...entry, name: stored?.name ?? entry.name }, stored);
        this.known.set(key, this.open.value);
      }
      this.unsaved.value--;
    }).catch(this.onFailure);
  }
}

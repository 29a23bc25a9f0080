// Solo mode's drawings, in IndexedDB, since a large one would not fit in localStorage.
import { createStore, delMany, get, getMany, keys, promisifyRequest, update } from 'idb-keyval';
import * as z from 'zod/mini';
import { EDGES } from '../../shared/life/rule.ts';
import { makeToken } from '../../shared/protocol/token.ts';
import { DAY_MS } from '../../shared/protocol/views.ts';
import { t } from '../../shared/text/translate.ts';
import type { StoredDrawing } from './worker/protocol.ts';

export const MAX_DRAWING_NAME = 60;

/** For how long a deleted drawing can be brought back. */
export const RESTORE_DAYS = 30;

const store = createStore('p2life', 'work');

/** The number in each key is its format's version. Version 1 held a single drawing, with no name. */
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
  seed: z.optional(z.number()),
  savedAt: z.optional(z.bigint()),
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
  /** New with each change of the cells. */
  revision: z.string(),
  /** Set on a new drawing until it gets a cell or a name. Such a drawing is not listed. */
  isPlaceholder: z.optional(z.boolean()),
  deletedAt: z.optional(z.number()),
});

export type DrawingInfo = z.infer<typeof infoSchema>;

export function newInfo(name = t('My drawing')): DrawingInfo {
  const [id, revision] = [makeToken(), makeToken()];
  return {
    id,
    name: name.slice(0, MAX_DRAWING_NAME),
    generation: 0n,
    usedAt: Date.now(),
    revision,
  };
}

/** Reads both halves of a drawing in one transaction, so that they belong together. */
export async function readDrawing(
  id: string,
): Promise<{ info: DrawingInfo; storedDrawing: StoredDrawing }> {
  const [info, cells] = await getMany<unknown>([INFO + id, CELLS + id], store);
  return { info: z.parse(infoSchema, info), storedDrawing: z.parse(storedDrawingSchema, cells) };
}

/**
 * Writes a drawing if what is stored is still at the revision `base`, or with null does not exist.
 * Returns whether it did. This is what keeps one tab from overwriting another's work.
 */
export function writeDrawing(
  info: DrawingInfo,
  storedDrawing: StoredDrawing,
  base: string | null,
): Promise<boolean> {
  return store('readwrite', async (objects) => {
    const stored = z.safeParse(
      infoSchema,
      await promisifyRequest(objects.get(INFO + info.id)),
    ).data;
    if (stored && stored.revision !== base) return false;
    objects.put({ ...info, name: stored?.name ?? info.name, deletedAt: undefined }, INFO + info.id);
    objects.put(storedDrawing, CELLS + info.id);
    await promisifyRequest(objects.transaction);
    return true;
  });
}

export function changeInfo(
  id: string,
  changes: Partial<Pick<DrawingInfo, 'name' | 'isPlaceholder' | 'deletedAt'>>,
): Promise<void> {
  return update<object | undefined>(INFO + id, (info) => info && { ...info, ...changes }, store);
}

/** Two tabs that do this at once write the same id, so there is one drawing. */
async function migrate(): Promise<void> {
  const old = z.safeParse(version1Schema, await get(VERSION_1, store)).data;
  if (!old) return;
  const { board: cells, rule, edges } = old.setup;
  const grid = { width: cells.width, height: cells.height, edges };
  const info = { ...newInfo(), id: VERSION_1, generation: BigInt(old.generation) };
  await writeDrawing(info, { grid, rule, cells }, null);
  await delMany([VERSION_1], store);
}

/** Removes for good those that were deleted long ago, and any placeholder for which `isInUse` is false. */
export async function listDrawings(isInUse: (id: string) => boolean): Promise<DrawingInfo[]> {
  await migrate();
  const names = (await keys(store)).filter(
    (key) => typeof key === 'string' && key.startsWith(INFO),
  );
  const all = (await getMany<unknown>(names, store)).flatMap(
    (value) => z.safeParse(infoSchema, value).data ?? [],
  );
  const gone = all.filter(
    ({ id, isPlaceholder, deletedAt = Infinity }) =>
      (isPlaceholder && !isInUse(id)) || Date.now() > deletedAt + RESTORE_DAYS * DAY_MS,
  );
  await delMany(
    gone.flatMap(({ id }) => [INFO + id, CELLS + id]),
    store,
  );
  return all.filter((info) => !gone.includes(info));
}

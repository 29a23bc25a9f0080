// Drawings as files to download.
import { type Writable, WRITERS } from '../../shared/formats/write.ts';
import { download } from '../browser/download.ts';
import { allDrawings, openingOf } from './drawings.ts';
import type { SoloSession } from './session.ts';

export const PATTERN_EXTENSION = /\.(rle|cells|lif|life|mc|init|txt|csv)(\.gz)?$/i;

/** Release 0.2 left a file's extension in its drawing's name. */
export function fileNameFor(name: string, format: Writable): string {
  const stem = name.replace(PATTERN_EXTENSION, '').replace(/[\\/:*?"<>|]|^\./g, '_');
  return (stem || 'pattern') + WRITERS[format].extension;
}

/** One zip file, with generation 0 of each drawing that has not been deleted. */
export async function downloadAll(session: SoloSession): Promise<void> {
  const { strToU8, zipSync } = await import('fflate');
  const files: Record<string, Uint8Array> = {};
  const taken = new Set<string>();
  for (const { id, name, deletedAt } of await allDrawings()) {
    if (deletedAt) continue;
    const { storedDrawing } = await openingOf(id);
    const { format, text } = await session.call((worker) =>
      worker.writeStored(storedDrawing, name),
    );
    let file = fileNameFor(name, format);
    for (let copy = 2; taken.has(file.toLowerCase()); copy++)
      file = fileNameFor(`${name} ${copy}`, format);
    taken.add(file.toLowerCase());
    files[file] = strToU8(text);
  }
  download('p2life-drawings.zip', new Blob([zipSync(files).slice()]));
}

import { createReadStream, readFileSync, statSync, writeFileSync } from 'node:fs';
import { checkBytes } from '../shared/formats/limits.ts';
import { LineRefusal } from '../shared/formats/lines.ts';
import type { PatternFile } from '../shared/formats/pattern.ts';
import { readPattern } from '../shared/formats/read.ts';
import { fileText } from '../shared/formats/sentences.ts';
import { codeOf, messageOf } from '../shared/text/refusal.ts';
import { plainText } from '../shared/text/words.ts';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission is denied.',
  ENOSPC: 'The disk is full.',
};

export function fileFaultOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? messageOf(error);
}

/** Runs `work`, and prefixes any error with the file's name and, if it is known, the line. */
export async function withFileName<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const name = path === '-' ? 'standard input' : path;
    const message =
      error instanceof LineRefusal
        ? `${name}:${error.line}: ${error.reason}`
        : `${name}: ${fileFaultOf(error)}`;
    throw new Error(message, { cause: error });
  }
}

/** Reads a file, or standard input for `-`. It refuses one that is over the size limit. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const status = path === '-' ? null : statSync(path);
  checkBytes(status?.size ?? 0);
  // Only a pipe or a device, whose size is unknown, needs a stream, which is slower to start.
  if (status?.isFile()) return readFileSync(path);
  const source: AsyncIterable<Buffer> = status ? createReadStream(path) : process.stdin;
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of source) {
    checkBytes((total += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a pattern file, and prints its warnings. */
export async function readPatternFile(path: string): Promise<PatternFile> {
  const pattern = await withFileName(path, async () => readPattern(await readBytes(path)));
  for (const warning of pattern.warnings ?? []) warn(`${path}: ${fileText(warning)}`);
  return pattern;
}

/** Resolves once standard output has taken the data, so that a slow reader slows the writer. */
export function print(data: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => process.stdout.write(data, (error) => error ?? resolve()));
}

export function writeText(path: string, text: string): Promise<void> {
  return path === '-' ? print(text) : withFileName(path, () => writeFileSync(path, text));
}

export function warn(message: string): void {
  console.error(`p2life: warning: ${plainText(message)}`);
}

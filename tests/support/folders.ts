import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A new folder, and a function that removes it. */
export function scratchFolder() {
  // The real path, as programs report it: on macOS the temporary folder is behind a link.
  const path = realpathSync.native(mkdtempSync(join(tmpdir(), 'p2life-')));
  const remove = () => {
    try {
      rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    } catch (error) {
      // Windows removes no open file, and SQLite's stays open until its statements are collected.
      if (process.platform !== 'win32') throw error;
    }
  };
  return { path, remove };
}

/** Writes files by their paths under a folder. One that starts with `#!` is made executable. */
export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
}

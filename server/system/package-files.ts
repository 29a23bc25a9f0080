import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('p2life/package.json'));

/** The path of a file in this package, whether the code runs from its source or from dist/. */
export function packageFile(path: string): string {
  return join(root, path);
}

/** Piscina's options for running a built file of this package in a thread. */
export function workerFile(path: string): { filename: string; execArgv: string[] } {
  // Piscina first tries to `require` the file, and Node 20 aborts the whole process if the thread
  // is ended in the midst of that. With this flag Piscina falls back on `import`.
  return { filename: packageFile(path), execArgv: ['--no-experimental-require-module'] };
}

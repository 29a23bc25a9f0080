/**
 * Piscina first tries to `require` a worker's module, and Node 20 aborts the whole process if the
 * thread is ended in the midst of that. With this flag Piscina falls back on `import`.
 */
export const THREAD_FLAGS = ['--no-experimental-require-module'];

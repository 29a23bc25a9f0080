import { version } from 'pyodide/package.json';
import { hasServiceWorkers } from '../browser/app.ts';
import { ROOT } from '../browser/root.ts';
import { PYTHON_FILES, type PythonFiles } from './messages.ts';

let fetching: Promise<PythonFiles> | null = null;

const CACHE_PREFIX = 'p2life python ';

/** Puts a file where the service worker finds it, so that the lab works offline. Other versions go. */
async function keep(response: Response): Promise<void> {
  const own = CACHE_PREFIX + version;
  for (const name of await caches.keys())
    if (name.startsWith(CACHE_PREFIX) && name !== own) await caches.delete(name);
  const cache = await caches.open(own);
  if (!(await cache.match(response.url))) await cache.put(response.url, response);
}

async function fetchFile(name: string): Promise<[string, Blob]> {
  const response = await fetch(`${ROOT}assets/pyodide-${version}/${name}`);
  if (!response.ok) throw new Error(response.statusText);
  if (hasServiceWorkers) keep(response.clone()).catch(() => undefined);
  return [name, await response.blob()];
}

/** They are fetched once for all of the page's sandboxes, and again after a failure. */
export function pythonFiles(): Promise<PythonFiles> {
  fetching ??= Promise.all(PYTHON_FILES.map(fetchFile)).then(
    (files) => Object.fromEntries(files),
    (error: unknown) => {
      fetching = null;
      throw error;
    },
  );
  return fetching;
}

import { version } from 'pyodide/package.json';
import { ROOT } from '../browser/root.ts';
import { PYTHON_FILES, type PythonFiles } from './messages.ts';

let fetching: Promise<PythonFiles> | null = null;

async function fetchFile(name: string): Promise<[string, Blob]> {
  const response = await fetch(`${ROOT}assets/pyodide-${version}/${name}`);
  if (!response.ok) throw new Error(response.statusText);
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

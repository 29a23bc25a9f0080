import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ROOT } from './root.ts';

/**
 * Each loader's result, so that a component which is shown again does not flash a loading state.
 */
const cache = new WeakMap<object, object>();

/** Starts a lazy load before its component is shown. */
export async function preload<T extends object>(load: () => Promise<T>): Promise<T> {
  const loaded = await load();
  cache.set(load, loaded);
  return loaded;
}

/** Calls `load` when the component first renders, and returns its result or its progress. */
export function useLazy<T extends object>(load: () => Promise<T>): T | 'loading' | 'failed' {
  const [state, setState] = useState<T | 'loading' | 'failed'>(
    // The cast is safe, since each entry is the result of the loader that is its key.
    () => (cache.get(load) as T | undefined) ?? 'loading',
  );
  useEffect(() => {
    preload(load).then(
      (loaded) => setState(() => loaded),
      () => reloadIfUpgraded().then(() => setState('failed')),
    );
  }, []);
  return state;
}

/** A part of a screen whose code is fetched when it is first shown, to keep a first visit light. */
export function lazyComponent<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  return function LazyPart(props) {
    const Part = useLazy(load);
    if (Part === 'loading') return null;
    if (Part !== 'failed') return <Part {...props} />;
    return (
      <button class="button" onClick={() => location.reload()}>
        A part is missing: reload
      </button>
    );
  };
}

const TIMEOUT_MS = 5000;

/**
 * Call this when a chunk of code fails to load. If the server now serves a different build, the
 * chunk is gone, so this reloads the page and never resolves. Otherwise it resolves.
 */
export async function reloadIfUpgraded(): Promise<void> {
  const ours = document.querySelector('script[type=module][src]')?.getAttribute('src');
  const page = await fetch(ROOT, { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (!ours || page === null || page.includes(ours)) return;
  location.reload();
  await new Promise(() => undefined);
}

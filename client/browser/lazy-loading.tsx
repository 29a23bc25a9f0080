import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isPartMissing, reloadIfUpgraded } from './missing-parts.ts';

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

/**
 * A part of a screen whose code is fetched when it is first shown, to keep a first visit light. If
 * that fails, the app's banner says so, and a dialog is closed so that its button works again.
 */
export function lazyComponent<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  return function LazyPart(props: Props & { onClose?: () => void }) {
    const Part = useLazy(load);
    useEffect(() => {
      if (Part !== 'failed') return;
      isPartMissing.value = true;
      props.onClose?.();
    }, [Part]);
    return Part === 'loading' || Part === 'failed' ? null : <Part {...props} />;
  };
}

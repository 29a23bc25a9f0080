import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { reloadIfUpgraded } from './upgrade.ts';

/** So that a part which is shown again does not blink. */
const known = new WeakMap<object, object>();

/** What `load` gives, once the component has asked for it. */
export function useLoaded<T extends object>(load: () => Promise<T>): T | 'loading' | 'failed' {
  const [state, setState] = useState<T | 'loading' | 'failed'>(
    // Each entry is what its own key gave.
    () => (known.get(load) as T | undefined) ?? 'loading',
  );
  useEffect(() => {
    load().then(
      (loaded) => {
        known.set(load, loaded);
        setState(() => loaded);
      },
      () => reloadIfUpgraded().then(() => setState('failed')),
    );
  }, []);
  return state;
}

/** A part of a screen whose code is fetched when it is first shown, to keep a first visit light. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  return function LazyPart(props) {
    const Part = useLoaded(load);
    if (Part === 'loading') return null;
    if (Part !== 'failed') return <Part {...props} />;
    return (
      <button class="button" onClick={() => location.reload()}>
        A part is missing: reload
      </button>
    );
  };
}

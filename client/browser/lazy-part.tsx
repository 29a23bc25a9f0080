import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { reloadIfUpgraded } from './upgrade.ts';

/** What `load` gives, once the component has asked for it. */
export function useLoaded<T extends object>(load: () => Promise<T>): T | 'loading' | 'failed' {
  const [state, setState] = useState<T | 'loading' | 'failed'>('loading');
  useEffect(() => {
    load().then(
      (loaded) => setState(() => loaded),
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

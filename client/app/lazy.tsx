import type { ComponentType, JSX } from 'preact';
import { useLoaded } from '../browser/lazy-part.tsx';
import { Header } from '../page/Header.tsx';

/** A screen whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<ComponentType>): ComponentType {
  return function LazyScreen(): JSX.Element {
    const Screen = useLoaded(load);
    if (typeof Screen !== 'string') return <Screen />;
    return (
      <>
        <Header />
        <main class="centred stack">
          <h1 class="hint">
            {Screen === 'loading' ? 'Loading…' : 'This part of the page could not be loaded.'}
          </h1>
          {Screen === 'failed' && (
            <button class="button primary" onClick={() => location.reload()}>
              Try again
            </button>
          )}
        </main>
      </>
    );
  };
}

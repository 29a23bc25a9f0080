import type { ComponentType, JSX } from 'preact';
import { useLoaded } from '../browser/lazy-part.tsx';
import { MessagePage } from '../page/MessagePage.tsx';

/** A screen whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<ComponentType>): ComponentType {
  return function LazyScreen(): JSX.Element {
    const Screen = useLoaded(load);
    if (typeof Screen !== 'string') return <Screen />;
    return (
      <MessagePage
        quiet
        title={Screen === 'loading' ? 'Loading…' : 'This part of the page could not be loaded.'}
      >
        {Screen === 'failed' && (
          <button class="button primary" onClick={() => location.reload()}>
            Try again
          </button>
        )}
      </MessagePage>
    );
  };
}

import type { ComponentChildren, JSX } from 'preact';
import { Header } from '../page/Header.tsx';
import { useProjecting } from '../page/projector.tsx';
import { useTitle } from '../page/title.ts';
import { ErrorLine } from '../ui/Form.tsx';
import type { Pages } from './use-pages.ts';

interface Props {
  readonly title: string;
  readonly narrow?: boolean;
  readonly children?: ComponentChildren;
}

export function PlayerPage({ title, narrow, children }: Props): JSX.Element {
  useTitle(title);
  useProjecting(false);
  return (
    <>
      <Header />
      <main class={narrow ? 'player-page narrow stack' : 'player-page stack'}>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        {children}
      </main>
    </>
  );
}

/** The "Show more" button and the error line of a paginated list. */
export function ShowMore({
  list: { more, busy, error },
}: {
  readonly list: Pages<unknown>;
}): JSX.Element {
  return (
    <>
      <ErrorLine error={error} />
      {more && (
        <button class="button" aria-busy={busy} onClick={more}>
          {error ? 'Try again' : 'Show more'}
        </button>
      )}
    </>
  );
}

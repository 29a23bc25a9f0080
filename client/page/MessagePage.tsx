import type { ComponentChildren, JSX } from 'preact';
import { Header } from './Header.tsx';

interface Props {
  readonly title: string;
  /** Sets the title small, as for a page that is still loading. */
  readonly quiet?: boolean;
  readonly children?: ComponentChildren;
}

/** The layout of a screen that has nothing to show yet but a few words. */
export function MessagePage({ title, quiet, children }: Props): JSX.Element {
  return (
    <>
      <Header />
      <main class="centred stack">
        <h1 class={quiet ? 'hint' : undefined}>{title}</h1>
        {children}
      </main>
    </>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { Header } from './Header.tsx';
import { useProjecting } from './projector.tsx';
import { useTitle } from './title.ts';

interface Props {
  readonly title: string;
  readonly narrow?: boolean;
  readonly children?: ComponentChildren;
}

/** The layout of a screen with no board: a heading, and cards under it. */
export function TextPage({ title, narrow, children }: Props): JSX.Element {
  useTitle(title);
  useProjecting(false);
  return (
    <>
      <Header />
      <main class={narrow ? 'text-page narrow stack' : 'text-page stack'}>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        {children}
      </main>
    </>
  );
}

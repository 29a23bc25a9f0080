import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { JoinByCode } from '../home/JoinByCode.tsx';
import { Header } from './Header.tsx';
import { useTitle } from './hooks.ts';

export function DeadEnd({
  title,
  reason,
}: {
  readonly title: string;
  readonly reason: string;
}): JSX.Element {
  useTitle(title);
  return (
    <>
      <Header />
      <main class="centred stack">
        <h1>{title}</h1>
        <p class="hint">{reason}</p>
        <Link href="/" class="button primary">
          Start a new match
        </Link>
        <JoinByCode />
      </main>
    </>
  );
}

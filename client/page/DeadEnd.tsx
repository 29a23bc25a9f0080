import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { JoinByCode } from './JoinByCode.tsx';
import { MessagePage } from './MessagePage.tsx';
import { useTitle } from './title.ts';

export function DeadEnd({
  title,
  reason,
}: {
  readonly title: string;
  readonly reason: string;
}): JSX.Element {
  useTitle(title);
  return (
    <MessagePage title={title}>
      <p class="hint">{reason}</p>
      <Link href="/" class="button primary">
        Start a new match
      </Link>
      <JoinByCode />
    </MessagePage>
  );
}

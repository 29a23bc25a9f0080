import type { ComponentChildren, JSX } from 'preact';
import { Link } from 'wouter-preact';
import { t } from '../../shared/text/translate.ts';
import { Header } from './Header.tsx';
import { JoinByCode } from './JoinByCode.tsx';
import { useTitle } from './title.ts';

interface Props {
  readonly title: string;
  /** Sets the title small, as for a page that is still loading. */
  readonly quiet?: boolean;
  readonly children?: ComponentChildren;
}

/** The layout of a screen that shows only a message, such as an error or "Loading…". */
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

export function ErrorPage({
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
        {t('Start a new match')}
      </Link>
      <JoinByCode />
    </MessagePage>
  );
}

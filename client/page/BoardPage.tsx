import type { ComponentChildren, JSX } from 'preact';
import { useProjecting } from './projector.tsx';
import './board-page.css';

interface Props {
  readonly title: string;
  readonly header: ComponentChildren;
  readonly panel: ComponentChildren;
  /** Whether the screen may be shown bare, for a projector. */
  readonly projectable?: boolean;
  readonly children: ComponentChildren;
}

/** The layout of every screen with a board: the board as large as it can be, and a panel by it. */
export function BoardPage({
  title,
  header,
  panel,
  projectable = false,
  children,
}: Props): JSX.Element {
  const bare = useProjecting(projectable);
  return (
    <div class={bare ? 'board-page projecting' : 'board-page'}>
      {header}
      <main>
        <h1 class="unseen">{title}</h1>
        <div class="board-column">{children}</div>
        <div class="panel">{panel}</div>
      </main>
    </div>
  );
}

export function StatusLine({
  text,
  warning,
}: {
  readonly text: string;
  readonly warning?: boolean;
}): JSX.Element {
  return (
    <p class={warning ? 'status warning' : 'status'} role="status">
      {text}
    </p>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useProjecting } from './projector.tsx';

interface Props {
  readonly title: string;
  readonly header: ComponentChildren;
  readonly panel: ComponentChildren;
  /** Whether the screen can be shown in projector mode. */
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
  const projecting = useProjecting(projectable);
  return (
    <div class={projecting ? 'board-page projecting' : 'board-page'}>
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
  isWarning,
}: {
  readonly text: string;
  readonly isWarning?: boolean;
}): JSX.Element {
  return (
    <p class={isWarning ? 'status warning' : 'status'} role="status">
      {text}
    </p>
  );
}

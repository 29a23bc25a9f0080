import type { ComponentChildren, JSX } from 'preact';
import type { Command } from '../../shared/protocol/commands.ts';
import type { RoomSession } from './session.ts';

interface Props {
  readonly session: RoomSession;
  readonly command: Command;
  readonly primary?: boolean;
  readonly children: ComponentChildren;
}

/** Sends a command, and is busy until the server has answered. */
export function CommandButton({ session, command, primary, children }: Props): JSX.Element {
  const busy = session.outbox.isSending(command.type);
  return (
    <button
      class={primary ? 'button primary' : 'button'}
      aria-busy={busy}
      onClick={() => busy || void session.outbox.send(command)}
    >
      {children}
    </button>
  );
}

import { Flag, LogOut } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlacingView, WaitingView } from '../../shared/protocol/views.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { NicknameField } from './NicknameField.tsx';
import type { RoomProps } from './session.ts';

type Props = RoomProps<WaitingView | PlacingView>;

const EXITS = {
  waiting: {
    type: 'leave',
    icon: LogOut,
    action: 'Leave',
    underWay: 'Leaving…',
    title: 'Leave your seat?',
    text: 'Your draft is cleared, and someone else can sit here.',
  },
  placing: {
    type: 'resign',
    icon: Flag,
    action: 'Resign',
    underWay: 'Resigning…',
    title: 'Resign the match?',
    text: 'Your opponent wins at once.',
  },
} as const;

/** What a player can do besides placing. */
export function SeatActions({ session, view }: Props): JSX.Element {
  const [asking, setAsking] = useState<Props['view']['phase'] | null>(null);
  const { type, icon: Icon, action, underWay, title, text } = EXITS[view.phase];
  const busy = session.isSending(type);
  return (
    <>
      <div class="row">
        {!view.arena && <NicknameField onDone={() => session.rename()} />}
        <button class="button quiet" aria-busy={busy} onClick={() => busy || setAsking(view.phase)}>
          <Icon /> {busy ? underWay : action}
        </button>
      </div>
      {asking === view.phase && (
        <Confirm
          title={title}
          action={action}
          onConfirm={() => session.send({ type })}
          onClose={() => setAsking(null)}
        >
          {text}
          {view.rated && view.phase === 'placing' && ' It counts as a rated loss.'}
        </Confirm>
      )}
    </>
  );
}

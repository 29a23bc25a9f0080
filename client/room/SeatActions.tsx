import { Flag, LogOut } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlacingView, WaitingView } from '../../shared/protocol/views.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { nameNeeded } from '../players/sentences.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { NameError, NicknameField, type NicknameProps } from './NicknameField.tsx';
import { seatNameIn } from './seating.ts';
import type { RoomProps } from './session.ts';

type Props = RoomProps<WaitingView | PlacingView>;

const EXITS = {
  waiting: {
    type: 'leave',
    icon: LogOut,
    action: tIn('a seat', 'Leave'),
    underWay: t('Leaving…'),
    title: t('Leave your seat?'),
    text: t('Your draft is cleared, and someone else can sit here.'),
  },
  accepting: {
    type: 'leave',
    icon: LogOut,
    action: t('Decline'),
    underWay: t('Declining…'),
    title: t('Decline the challenge after all?'),
    text: t('Your draft is cleared, and the match is not played.'),
  },
  challenging: {
    type: 'leave',
    icon: LogOut,
    action: tIn('a challenge', 'Withdraw'),
    underWay: t('Withdrawing…'),
    title: t('Withdraw the challenge?'),
    text: t('Your draft is cleared, and the match is not played.'),
  },
  placing: {
    type: 'resign',
    icon: Flag,
    action: t('Resign'),
    underWay: t('Resigning…'),
    title: t('Resign the match?'),
    text: t('Your opponent wins at once.'),
  },
} as const;

function exitFrom(view: Props['view']): (typeof EXITS)[keyof typeof EXITS] {
  if (view.phase === 'placing' || !view.challenge) return EXITS[view.phase];
  return view.you === 'blue' ? EXITS.challenging : EXITS.accepting;
}

/** The field shows the seat's name, except while another is being typed or sent. */
function useSeatName({ session, view }: RoomProps): { field: NicknameProps; error: Error | null } {
  const [typed, setTyped] = useState<string | null>(null);
  const [sending, setSending] = useState<string | null>(null);
  const [error, setError] = useState<Error | null>(null);
  const current = sending ?? seatNameIn(view) ?? '';

  const rename = async (name: string): Promise<void> => {
    setSending(name);
    setError(await session.seating.rename(name));
    setSending((latest) => (latest === name ? null : latest));
  };
  const finish = (): void => {
    if (typed === null) return;
    const name = typed.trim();
    setTyped(null);
    if (name === '') setError(nameNeeded());
    else if (name !== current) void rename(name);
  };
  const onInput = (text: string): void => {
    setTyped(text);
    setError(null);
  };
  return { field: { value: typed ?? current, onInput, onEnter: finish, onBlur: finish }, error };
}

/** The name field, and the button to leave or resign. */
export function SeatActions({ session, view }: Props): JSX.Element {
  const [asking, setAsking] = useState<Props['view']['phase'] | null>(null);
  const { type, icon: Icon, action, underWay, title, text } = exitFrom(view);
  const busy = session.outbox.isSending(type);
  const { field, error } = useSeatName({ session, view });
  const exit = (): void =>
    void (type === 'leave' ? session.seating.leave() : session.outbox.send({ type }));
  return (
    <>
      <div class="row">
        {!view.arena && <NicknameField {...field} />}
        <button class="button quiet" aria-busy={busy} onClick={() => busy || setAsking(view.phase)}>
          <Icon /> {busy ? underWay : action}
        </button>
      </div>
      <NameError error={error} />
      {asking === view.phase && (
        <Confirm title={title} action={action} onConfirm={exit} onClose={() => setAsking(null)}>
          {text}
          {view.rated && view.phase === 'placing' && ` ${t('It counts as a rated loss.')}`}
        </Confirm>
      )}
    </>
  );
}

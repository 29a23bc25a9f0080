import {
  Brain,
  Flame,
  type LucideIcon,
  MessageCircle,
  MessageCircleOff,
  PartyPopper,
  Sparkles,
} from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { otherSide, SIDES } from '../../shared/life/board.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import {
  type Phrase,
  PHRASES,
  type Reaction,
  REACTIONS,
  REMARK_MS,
} from '../../shared/protocol/remarks.ts';
import { namesOf, type View } from '../../shared/protocol/views.ts';
import { storedToggle } from '../browser/storage.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import type { RoomProps } from './session.ts';

const VISIBLE_MS = 5000;

const PHRASE_TEXTS: Record<Phrase, string> = {
  hello: 'Hello!',
  luck: 'Good luck!',
  nice: 'Nice move!',
  oops: 'Oops!',
  'good-game': 'Good game!',
  thanks: 'Thanks!',
};

const REACTION_LABELS: Record<Reaction, { icon: LucideIcon; word: string }> = {
  applause: { icon: PartyPopper, word: 'Bravo' },
  wow: { icon: Sparkles, word: 'Wow' },
  fire: { icon: Flame, word: 'On fire' },
  thinking: { icon: Brain, word: 'Clever' },
};

const [muted, toggleMuted] = storedToggle('remarks-muted', false);

/** The buttons for a player's phrases, a spectator's reactions, and muting them. */
export function Remarks({ session, view }: RoomProps): JSX.Element | null {
  const [choosing, setChoosing] = useState(false);
  const [isCoolingDown, setCoolingDown] = useState(false);
  const { you, seats } = view;
  // The server's cooldown starts when it receives the remark, so ours restarts when the reply
  // arrives.
  const isSending = session.outbox.isSending('say') || session.outbox.isSending('react');
  const busy = isCoolingDown || isSending;
  useEffect(() => {
    const timer = setTimeout(() => setCoolingDown(false), REMARK_MS);
    return () => clearTimeout(timer);
  }, [isCoolingDown, isSending]);
  if (!seats.blue || !seats.orange) return null;
  const opponent = you && otherSide(you);
  const isAgainstBot = opponent !== null && seats[opponent]?.bot !== null;
  if (isAgainstBot && view.spectators === 0) return null;

  const send = (command: Command): void => {
    setChoosing(false);
    setCoolingDown(true);
    void session.outbox.send(command);
  };
  const sayButton = (phrase: Phrase): JSX.Element => (
    <button
      key={phrase}
      class="button"
      disabled={busy}
      onClick={() => send({ type: 'say', phrase, after: (you && seats[you]?.said?.at) ?? 0 })}
    >
      {PHRASE_TEXTS[phrase]}
    </button>
  );
  const heard = opponent && !muted.value ? seats[opponent]?.said : null;
  return (
    <section class="remarks" aria-label="Remarks">
      {opponent && heard && (
        <p class="hint">
          <bdi>{namesOf(view)[opponent]}</bdi> said “{PHRASE_TEXTS[heard.phrase]}”
        </p>
      )}
      {!muted.value &&
        !you &&
        REACTIONS.map((reaction) => (
          <IconButton
            key={reaction}
            icon={REACTION_LABELS[reaction].icon}
            label={`React: ${REACTION_LABELS[reaction].word}`}
            disabled={busy}
            onClick={() => send({ type: 'react', reaction })}
          />
        ))}
      {!muted.value && you && !isAgainstBot && (
        <>
          {view.phase === 'finished' && sayButton('good-game')}
          <button class="button" onClick={() => setChoosing(true)}>
            <MessageCircle /> Say…
          </button>
        </>
      )}
      <button class="button quiet" onClick={toggleMuted}>
        <MessageCircleOff /> {muted.value ? 'Show remarks' : 'Mute remarks'}
      </button>
      {choosing && (
        <Dialog title="Say something" onClose={() => setChoosing(false)}>
          <div class="pairs">{PHRASES.map(sayButton)}</div>
        </Dialog>
      )}
    </section>
  );
}

/** Speech bubbles for the latest remarks, over the top of the board. */
export function Bubbles({ view }: { readonly view: View }): JSX.Element {
  const { seats, reaction } = view;
  const Icon = reaction && REACTION_LABELS[reaction.reaction].icon;
  return (
    <div class="bubbles" aria-live="polite" data-testid="bubbles">
      {SIDES.map((side) => {
        const said = seats[side]?.said;
        return (
          <Bubble key={side} place={side} at={said?.at}>
            <span class="unseen">{namesOf(view)[side]} says </span>
            {said && PHRASE_TEXTS[said.phrase]}
          </Bubble>
        );
      })}
      <Bubble place="crowd" at={reaction?.at}>
        <span class="unseen">A spectator says </span>
        {Icon && <Icon size={18} />} {reaction && REACTION_LABELS[reaction.reaction].word}
      </Bubble>
    </div>
  );
}

interface BubbleProps {
  readonly place: string;
  readonly at: number | undefined;
  readonly children: ComponentChildren;
}

/**
 * Shown for a few seconds whenever `at` changes. A remark from before the page opened is not shown.
 */
function Bubble({ place, at, children }: BubbleProps): JSX.Element | null {
  const first = useRef(at);
  const [shown, setShown] = useState(false);
  useEffect(() => {
    setShown(at !== undefined && at !== first.current);
    const timer = setTimeout(() => setShown(false), VISIBLE_MS);
    return () => clearTimeout(timer);
  }, [at]);
  return shown && !muted.value ? <p class={`bubble ${place}`}>{children}</p> : null;
}

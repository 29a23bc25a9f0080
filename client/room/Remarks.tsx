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
import type { View } from '../../shared/protocol/views.ts';
import { t } from '../../shared/text/translate.ts';
import { storedToggle } from '../browser/storage.ts';
import { seatNames } from '../match/labels.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { tRich } from '../ui/text.ts';
import type { RoomProps } from './session.ts';

const VISIBLE_MS = 5000;

const PHRASE_TEXTS: Record<Phrase, string> = {
  hello: t('Hello!'),
  luck: t('Good luck!'),
  nice: t('Nice move!'),
  oops: t('Oops!'),
  'good-game': t('Good game!'),
  thanks: t('Thanks!'),
};

const REACTION_LABELS: Record<Reaction, { icon: LucideIcon; word: string }> = {
  applause: { icon: PartyPopper, word: t('Bravo') },
  wow: { icon: Sparkles, word: t('Wow') },
  fire: { icon: Flame, word: t('On fire') },
  thinking: { icon: Brain, word: t('Clever') },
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
    <section class="remarks" aria-label={t('Remarks')}>
      {opponent && heard && (
        <p class="hint">
          {tRich('{name} said “{phrase}”', {
            name: <bdi>{seatNames(view)[opponent]}</bdi>,
            phrase: PHRASE_TEXTS[heard.phrase],
          })}
        </p>
      )}
      {!muted.value &&
        !you &&
        REACTIONS.map((reaction) => (
          <IconButton
            key={reaction}
            icon={REACTION_LABELS[reaction].icon}
            label={t('React: {reaction}', { reaction: REACTION_LABELS[reaction].word })}
            disabled={busy}
            onClick={() => send({ type: 'react', reaction })}
          />
        ))}
      {!muted.value && you && !isAgainstBot && (
        <>
          {view.phase === 'finished' && sayButton('good-game')}
          <button class="button" onClick={() => setChoosing(true)}>
            <MessageCircle /> {t('Say…')}
          </button>
        </>
      )}
      <button class="button quiet" onClick={toggleMuted}>
        <MessageCircleOff /> {muted.value ? t('Show remarks') : t('Mute remarks')}
      </button>
      {choosing && (
        <Dialog title={t('Say something')} onClose={() => setChoosing(false)}>
          <div class="pairs">{PHRASES.map(sayButton)}</div>
        </Dialog>
      )}
    </section>
  );
}

const unseen = (text: ComponentChildren): JSX.Element => <span class="unseen">{text}</span>;

/** Speech bubbles for the latest remarks, over the top of the board. */
export function Bubbles({ view }: { readonly view: View }): JSX.Element {
  const { seats, reaction } = view;
  const label = reaction && REACTION_LABELS[reaction.reaction];
  return (
    <div class="bubbles" aria-live="polite" data-testid="bubbles">
      {SIDES.map((side) => {
        const said = seats[side]?.said;
        const [name, phrase] = [seatNames(view)[side], said && PHRASE_TEXTS[said.phrase]];
        return (
          <Bubble key={side} place={side} at={said?.at}>
            {tRich('<unseen>{name} says </unseen>{phrase}', { name, phrase, unseen })}
          </Bubble>
        );
      })}
      <Bubble place="crowd" at={reaction?.at}>
        {label && <label.icon size={18} />}
        {tRich('<unseen>A spectator says </unseen>{reaction}', { reaction: label?.word, unseen })}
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

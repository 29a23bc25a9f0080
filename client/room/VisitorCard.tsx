import { Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { type Side, SIDES } from '../../shared/life/board.ts';
import { ownName } from '../api/identity.ts';
import { player } from '../api/player.ts';
import { BriefTerms } from '../match/MatchFacts.tsx';
import { StorageWarning } from '../page/StorageWarning.tsx';
import { nameNeeded } from '../players/sentences.ts';
import { BotOffer } from './Invite.tsx';
import { NameError, NicknameField } from './NicknameField.tsx';
import type { RoomProps } from './session.ts';

/** For someone without a seat: play or watch. */
export function VisitorCard({ session, view }: RoomProps): JSX.Element | null {
  const [watching, setWatching] = useState(false);
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState<Error | null>(null);
  const name = typed ?? player.value?.name ?? ownName();
  const type = (text: string): void => {
    setTyped(text);
    setError(null);
  };
  const sit = (side: Side): void => {
    if (name.trim() !== '') return void session.seating.sit(name.trim(), side);
    setTyped(null);
    setError(nameNeeded());
  };
  const free = SIDES.filter((side) => !view.seats[side]);
  if (session.seating.isSeatingHost.value) return null;
  if (session.search.unanswered.value && !session.seating.hasLeft.value) {
    return <p class="card">Looking for an opponent…</p>;
  }
  if (free.length === 0) {
    return (
      <section class="card">
        <p>Both seats are taken, so you are watching.</p>
        <Link href="/" class="button">
          Start your own match
        </Link>
        {SIDES.some((side) => !view.seats[side]?.bot) && (
          <Link href="/link" class="button quiet">
            Your own match? Add this device
          </Link>
        )}
      </section>
    );
  }
  return (
    <section class="card">
      <h2>{watching ? 'You are watching' : 'Play or watch?'}</h2>
      <BriefTerms terms={view} />
      <StorageWarning />
      {!watching && (
        <div class="row">
          <span class="hint" aria-hidden="true">
            Nickname
          </span>
          <NicknameField value={name} onInput={type} onEnter={() => sit(free[0])} />
        </div>
      )}
      <NameError error={error} />
      {free.map((side) => (
        <button
          key={side}
          class={watching ? 'button' : 'button primary'}
          aria-busy={session.outbox.isSending('sit')}
          onClick={() => sit(side)}
        >
          Play as {side}
        </button>
      ))}
      {!watching && (
        <button class="button" onClick={() => setWatching(true)}>
          <Eye /> Watch
        </button>
      )}
      {SIDES.every((side) => view.seats[side]?.bot !== null) && (
        <BotOffer session={session} view={view} />
      )}
    </section>
  );
}

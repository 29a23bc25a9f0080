import { Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { SIDES } from '../../shared/life/board.ts';
import { describeTerms } from '../match/MatchFacts.tsx';
import { StorageWarning } from '../page/StorageWarning.tsx';
import { BotOffer } from './Invite.tsx';
import { NicknameField } from './NicknameField.tsx';
import type { RoomProps } from './session.ts';

/** For someone without a seat: play or watch. */
export function VisitorCard({ session, view }: RoomProps): JSX.Element | null {
  const [watching, setWatching] = useState(false);
  const free = SIDES.filter((side) => !view.seats[side]);
  if (session.seatingHost.value) return null;
  if (session.search.unanswered.value && !session.search.abandoned.value) {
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
      <p class="hint">{describeTerms(view)}</p>
      <StorageWarning />
      {!watching && (
        <div class="row">
          <span class="hint" aria-hidden="true">
            Nickname
          </span>
          <NicknameField onEnter={() => session.sit(free[0])} />
        </div>
      )}
      {free.map((side) => (
        <button
          key={side}
          class={watching ? 'button' : 'button primary'}
          aria-busy={session.isSending('sit')}
          onClick={() => session.sit(side)}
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

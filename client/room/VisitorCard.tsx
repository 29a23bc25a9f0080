import { Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { type Side, SIDES } from '../../shared/life/board.ts';
import { t, tIn } from '../../shared/text/translate.ts';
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
    return <p class="card">{t('Looking for an opponent…')}</p>;
  }
  if (free.length === 0) {
    return (
      <section class="card">
        <p>{t('Both seats are taken, so you are watching.')}</p>
        <Link href="/" class="button">
          {t('Start your own match')}
        </Link>
        {SIDES.some((side) => !view.seats[side]?.bot) && (
          <Link href="/link" class="button quiet">
            {t('Your own match? Add this device')}
          </Link>
        )}
      </section>
    );
  }
  return (
    <section class="card">
      <h2>{watching ? t('You are watching') : t('Play or watch?')}</h2>
      <BriefTerms terms={view} />
      <StorageWarning />
      {!watching && (
        <div class="row">
          <span class="hint" aria-hidden="true">
            {t('Nickname')}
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
          {side === 'blue' ? t('Play as blue') : t('Play as orange')}
        </button>
      ))}
      {!watching && (
        <button class="button" onClick={() => setWatching(true)}>
          <Eye /> {tIn('a match', 'Watch')}
        </button>
      )}
      {SIDES.every((side) => view.seats[side]?.bot !== null) && (
        <BotOffer session={session} view={view} />
      )}
    </section>
  );
}

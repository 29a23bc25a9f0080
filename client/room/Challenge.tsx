// What a room shows while it is a challenge.
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { shownName } from '../../shared/players/shown-names.ts';
import type { Challenge, WaitingView } from '../../shared/protocol/views.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { ownName } from '../api/identity.ts';
import { challenges, player } from '../api/player.ts';
import { seatNames } from '../match/labels.ts';
import { BriefTerms } from '../match/MatchFacts.tsx';
import { MessagePage } from '../page/MessagePage.tsx';
import { useTitle } from '../page/title.ts';
import { tRich } from '../ui/text.ts';
import { CommandButton } from './CommandButton.tsx';
import { useServerTime } from './Seats.tsx';
import { roomText } from './sentences.ts';
import type { RoomProps } from './session.ts';

interface Props extends RoomProps<WaitingView> {
  readonly challenge: Challenge;
}

/** For the challenger, the player who is challenged, or anyone else with the link. */
export function ChallengeCard({ session, view, challenge }: Props): JSX.Element {
  const name = shownName(challenge.name);
  const ms = challenge.expiresAt - useServerTime(session, 10_000);
  const isChallenged =
    challenge.player === player.value?.id || challenges.value.some(({ id }) => id === view.id);
  if (view.you || !isChallenged)
    return (
      <section class="card" aria-label={tIn('a noun', 'Challenge')}>
        <p>{roomText({ key: view.you ? 'challenge-sent' : 'challenge-of-others', name, ms })}</p>
        <BriefTerms terms={view} />
      </section>
    );
  return (
    <section class="card" aria-label={tIn('a noun', 'Challenge')}>
      <h2>{tRich('{name} challenges you', { name: <bdi>{seatNames(view).blue}</bdi> })}</h2>
      <div class="pairs">
        <button
          class="button primary"
          aria-busy={session.outbox.isSending('sit')}
          onClick={() => void session.seating.sit(ownName())}
        >
          {t('Accept')}
        </button>
        <CommandButton session={session} command={{ type: 'leave' }}>
          {t('Decline')}
        </CommandButton>
      </div>
      <BriefTerms terms={view} />
      <Link href={`/players/${view.seats.blue?.player}`} class="button quiet">
        {t('See their profile, or refuse them')}
      </Link>
    </section>
  );
}

export function ChallengeOver({
  name,
  state,
}: {
  readonly name: string;
  readonly state: 'declined' | 'withdrawn' | 'expired';
}): JSX.Element {
  const title = roomText({ key: `challenge-${state}`, name: shownName(name) });
  useTitle(title);
  return (
    <MessagePage title={title}>
      <Link href="/" class="button primary">
        {t('Back to the start')}
      </Link>
    </MessagePage>
  );
}

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { shownName } from '../../shared/players/shown-names.ts';
import type { HeldSeat } from '../../shared/protocol/players.ts';
import { SENTENCE_GAP } from '../../shared/text/message.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { challenges, dismissSeat } from '../api/player.ts';
import type { Arrival } from '../api/rooms.ts';
import { MODE_NAMES } from '../match/labels.ts';
import { TERM_LABELS, unusualTerms } from '../match/terms.ts';
import { Banner } from '../ui/Banner.tsx';
import { useAttempt } from '../ui/Form.tsx';
import { errorText, textFrom, tRich } from '../ui/text.ts';

const termText = textFrom(TERM_LABELS);

/** The challenges that have been put off. They stay on the home page. */
const postponed = signal<readonly string[]>([]);

/** A challenge to the player, with its answers. */
export function ChallengeBanner({
  seat,
  onDismiss,
}: {
  readonly seat: HeldSeat;
  readonly onDismiss?: () => void;
}): JSX.Element {
  const { id, players, rated, days, settings, testRuns, start } = seat;
  const [, navigate] = useLocation();
  const { attempt, busy, error } = useAttempt();
  const terms = [
    rated ? t('Rated') : MODE_NAMES[settings.mode],
    ...(days === null ? [tIn('the pace of a match', 'live')] : []),
    ...unusualTerms({ settings, days, testRuns, start }).map((term) => termText(term)),
  ];
  const name = <bdi>{shownName(players.blue ?? '')}</bdi>;
  const arrival: Arrival = 'as-orange';
  const actions = (
    <>
      <button class="button primary" onClick={() => navigate(`/r/${id}`, { state: { arrival } })}>
        {t('Accept')}
      </button>
      <button class="button" aria-busy={busy} onClick={() => attempt(() => dismissSeat(id))}>
        {t('Decline')}
      </button>
    </>
  );
  return (
    <Banner calm actions={actions} onDismiss={onDismiss}>
      {tRich('{name} challenges you.', { name })}
      {SENTENCE_GAP}
      <span class={error ? 'error' : 'hint'}>{error ? errorText(error) : terms.join(' · ')}</span>
    </Banner>
  );
}

/** The header shows one challenge at a time, but not in that challenge's own room. */
export function NextChallenge(): JSX.Element | null {
  const [path] = useLocation();
  const seat = challenges.value.find(
    ({ id }) => !postponed.value.includes(id) && path !== `/r/${id}`,
  );
  if (!seat) return null;
  const postpone = (): void => void (postponed.value = [...postponed.value, seat.id]);
  return (
    <div class="match-reminder">
      <ChallengeBanner key={seat.id} seat={seat} onDismiss={postpone} />
    </div>
  );
}

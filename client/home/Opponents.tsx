import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import type { Opponent } from '../../shared/protocol/challenges.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { requestAsPlayer } from '../api/player.ts';
import { isTabVisible } from '../browser/environment.ts';
import { ChallengeButton } from '../players/ChallengeButton.tsx';
import { useInterval } from '../ui/hooks.ts';

const POLL_MS = 20_000;

/** The people whom the player last played, and who of them is here. */
export function Opponents(): JSX.Element | null {
  const [opponents, setOpponents] = useState<readonly Opponent[]>([]);
  const ticks = useInterval(POLL_MS);
  const isVisible = isTabVisible.value;
  useEffect(() => {
    if (!isVisible) return;
    // A failure needs no words, as the home page says when the server cannot be reached.
    requestAsPlayer<{ opponents: Opponent[] }>('me/opponents').then(
      (answer) => setOpponents(answer.opponents),
      () => undefined,
    );
  }, [ticks, isVisible]);
  if (opponents.length === 0) return null;
  return (
    <section class="card opponents" aria-label={t('Play again')}>
      <h2>{t('Play again')}</h2>
      <ul class="match-list">
        {opponents.map((opponent) => (
          <li key={opponent.id}>
            <Link href={`/players/${opponent.id}`} class="match-link">
              <bdi>{opponent.name}</bdi>{' '}
              {opponent.isHere && <span class="hint">{tIn('a player who is online', 'here')}</span>}
            </Link>
            <ChallengeButton opponent={opponent} />
          </li>
        ))}
      </ul>
    </section>
  );
}

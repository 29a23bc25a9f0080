import type { JSX } from 'preact';
import type { ArenaPlayer, ArenaView } from '../../shared/protocol/arenas.ts';
import { counted, minutesAndSeconds, ordinal } from '../../shared/text/words.ts';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { useInterval } from '../ui/hooks.ts';
import type { ArenaProps } from './session.ts';

export function hasPlayed({ wins, draws, losses }: ArenaPlayer): boolean {
  return wins + draws + losses > 0;
}

function nextFor({ phase, closing, endsAt }: ArenaView, you: ArenaPlayer): string {
  if (phase === 'finished') return 'The arena is over.';
  if (you.room) return 'Your next match is starting.';
  if (closing) return 'Time is up. The last matches are being played out.';
  if (you.resting) return 'You are sitting out.';
  if (phase === 'waiting') return 'Your first match opens here when the host starts.';
  return endsAt === null ? 'The host has paused the arena.' : 'Waiting for an opponent…';
}

/** Where a player stands, and what comes next. */
export function OwnStanding({
  session,
  view,
  isInMatch,
}: ArenaProps & { readonly isInMatch?: boolean }): JSX.Element | null {
  const { attempt, busy, error } = useAttempt();
  const { you, count, phase, closing } = view;
  if (!you) return null;
  const toggle = (): void => attempt(() => session.send({ type: you.resting ? 'join' : 'rest' }));
  let label = you.room ? 'Sit out after this match' : 'Sit out';
  if (you.resting) label = 'Play on';
  return (
    <section class="card" aria-label="Your standing">
      <h2>
        {hasPlayed(you) ? (
          `You are ${ordinal(you.rank ?? count)} of ${count}, with ${counted(you.points, 'point')}`
        ) : (
          <>
            You are in, as <bdi>{you.name}</bdi>
          </>
        )}
      </h2>
      {!isInMatch && <p aria-live="polite">{nextFor(view, you)}</p>}
      {phase !== 'finished' && !closing && (
        <button class={you.resting ? 'button primary' : 'button'} aria-busy={busy} onClick={toggle}>
          {label}
        </button>
      )}
      <ErrorLine error={error} />
    </section>
  );
}

export function TimeLeft({ session, view }: ArenaProps): JSX.Element {
  useInterval(500);
  if (view.closing) return <>Time is up</>;
  return <>{minutesAndSeconds(session.msLeft(view))}</>;
}

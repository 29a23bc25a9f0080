import type { JSX } from 'preact';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { arenaText } from './sentences.ts';
import type { ArenaProps } from './session.ts';
import { entrantStatus, standingOf } from './status.ts';

/** The viewer's rank and points, what happens next, and the button to sit out. */
export function OwnStanding({
  session,
  view,
  isInMatch,
}: ArenaProps & { readonly isInMatch?: boolean }): JSX.Element | null {
  const { attempt, busy, error } = useAttempt();
  const { you, count, phase, closing } = view;
  if (!you) return null;
  const toggle = (): void => attempt(() => session.send({ type: you.resting ? 'join' : 'rest' }));
  const standing = standingOf(you, count);
  let label = you.room ? 'Sit out after this match' : 'Sit out';
  if (you.resting) label = 'Play on';
  return (
    <section class="card" aria-label="Your standing">
      <h2>
        {standing ? (
          arenaText(standing)
        ) : (
          <>
            You are in, as <bdi>{you.name}</bdi>
          </>
        )}
      </h2>
      {!isInMatch && <p aria-live="polite">{arenaText(entrantStatus(view, you))}</p>}
      {phase !== 'finished' && !closing && (
        <button class={you.resting ? 'button primary' : 'button'} aria-busy={busy} onClick={toggle}>
          {label}
        </button>
      )}
      <ErrorLine error={error} />
    </section>
  );
}

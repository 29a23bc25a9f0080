// The parts of a room's page that appear only when its match belongs to an arena.
import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import type { View } from '../../shared/protocol/views.ts';
import { ordinal } from '../../shared/text/words.ts';
import { OwnStanding } from './OwnStanding.tsx';
import { useArena } from './session.ts';
import { standingOf } from './status.ts';

/** How long a result is shown. The server adds the same time to the next match's first clock. */
const RESULT_MS = 5000;

interface Props {
  readonly arena: string;
  readonly room: View;
}

/**
 * The header's link to the arena. It also redirects an entrant to their next match, or to the
 * standings.
 */
export function ArenaLink({ arena, room }: Props): JSX.Element {
  const [, navigate] = useLocation();
  const session = useArena(arena);
  const view = session.view.value;
  const isOver = room.phase === 'finished';
  const wasPlaying = useRef(false);
  if (room.you && !isOver) [wasPlaying.current, session.lastMatch] = [true, room.id];
  const next = view?.you?.room ?? null;

  useEffect(() => {
    if (!wasPlaying.current || !isOver) return;
    // The arena's page redirects to the next match, if there is one by then.
    const timer = setTimeout(() => navigate(`/a/${arena}`, { replace: true }), RESULT_MS);
    return () => clearTimeout(timer);
  }, [isOver]);
  useEffect(() => {
    // An entrant who is only watching this room goes to their own next match at once.
    if (!wasPlaying.current && next && next !== session.lastMatch && next !== room.id)
      navigate(`/r/${next}`);
  }, [next]);

  const rank = view?.you && standingOf(view.you, view.count) && view.you.rank;
  return (
    <Link href={`/a/${arena}`} class="button">
      <Trophy /> {rank ? `Arena: ${ordinal(rank)}` : 'Arena'}
    </Link>
  );
}

export function ArenaCard({ arena, room }: Props): JSX.Element | null {
  const session = useArena(arena);
  const view = session.view.value;
  if (view?.wasRemoved) return <p class="card">The host has removed you from this arena.</p>;
  return view && room.you && view.phase !== 'finished' ? (
    <OwnStanding session={session} view={view} isInMatch={view.you?.room === room.id} />
  ) : null;
}

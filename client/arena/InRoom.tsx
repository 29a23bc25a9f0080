// The parts of a room's page that appear only when its match belongs to an arena.
import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import type { View } from '../../shared/protocol/views.ts';
import { t } from '../../shared/text/translate.ts';
import { Banner, Banners } from '../ui/Banner.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { OwnStanding } from './OwnStanding.tsx';
import { arenaText } from './sentences.ts';
import { useArena } from './session.ts';
import { standingOf } from './status.ts';
import { TimeLeft } from './TimeLeft.tsx';

/** How long a result is shown. The server adds the same time to the next match's first clock. */
const RESULT_MS = 5000;

interface Props {
  readonly arena: string;
  readonly room: View;
}

/**
 * The header's link to the arena. It also redirects an entrant to their next match, or to the
 * standings, and tells them when the arena is paused or ending.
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
    <>
      <Link href={`/a/${arena}`} class="button arena-link">
        <Trophy /> {rank ? arenaText({ key: 'arena-rank', rank }) : t('Arena')}
        {view?.phase === 'running' && view.endsAt !== null && (
          <span class="hint">
            <TimeLeft session={session} view={view} />
          </span>
        )}
      </Link>
      {room.you && room.pause && <Paused arena={arena} msLeft={room.pause.msLeft} />}
      {room.you && !isOver && view?.closing && <LastMatch />}
    </>
  );
}

/** It covers the board and cannot be closed, so that the class looks up. */
function Paused({
  arena,
  msLeft,
}: {
  readonly arena: string;
  readonly msLeft: number;
}): JSX.Element {
  return (
    <Dialog title={t('Paused')}>
      <div class="stack paused">
        <p role="alert">{arenaText({ key: 'arena-paused' })}</p>
        {msLeft > 0 && <p>{arenaText({ key: 'clock-stands', ms: msLeft })}</p>}
        <Link href={`/a/${arena}`} class="button">
          {t('See the standings')}
        </Link>
      </div>
    </Dialog>
  );
}

function LastMatch(): JSX.Element | null {
  const [isDismissed, setDismissed] = useState(false);
  return isDismissed ? null : (
    <Banners>
      <Banner onDismiss={() => setDismissed(true)}>{arenaText({ key: 'last-match' })}</Banner>
    </Banners>
  );
}

export function ArenaCard({ arena, room }: Props): JSX.Element | null {
  const session = useArena(arena);
  const view = session.view.value;
  if (view?.wasRemoved) return <p class="card">{t('The host has removed you from this arena.')}</p>;
  return view && room.you && view.phase !== 'finished' ? (
    <OwnStanding session={session} view={view} isInMatch={view.you?.room === room.id} />
  ) : null;
}

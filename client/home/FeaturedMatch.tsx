import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { botName } from '../../shared/bots/bot.ts';
import { bySide, type BySide } from '../../shared/life/board.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import type { Position } from '../../shared/match/position.ts';
import type { Settings } from '../../shared/match/settings.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';
import type { LobbyRoom } from '../../shared/protocol/lobby.ts';
import { ownSeats } from '../api/player.ts';
import { BoardPicture } from '../board/BoardCanvas.tsx';
import { prefersReducedMotion } from '../browser/reduced-motion.ts';
import { matchScene } from '../match/scene.ts';
import { Pairing, ScoreBar } from '../match/ScoreBar.tsx';
import { exhibition, EXHIBITION, EXHIBITION_LEVEL, plainOpening } from './exhibition.ts';
import type { LobbyFeed } from './lobby-feed.ts';

/** Generations a second. */
const SPEED = 10;

/** Under reduced motion the bots' match is one picture, from this far in. */
const STILL_STEPS = 100;

/** The best public match that is under way, or else two bots. */
export function FeaturedMatch({ feed }: { readonly feed: LobbyFeed }): JSX.Element {
  const featured = feed.featured.value;
  const room = featured && feed.rooms.value?.find(({ id }) => id === featured.room);
  return room ? <LiveMatch key={room.id} room={room} frame={featured.frame} /> : <BotMatch />;
}

function LiveMatch({
  room: { id, settings, players, phase, round },
  frame,
}: {
  readonly room: LobbyRoom;
  readonly frame: string;
}): JSX.Element {
  const [first] = useState(frame);
  const isOwn = ownSeats.value?.some((seat) => seat.id === id);
  return (
    <Match
      settings={settings}
      names={bySide((side) => players[side] ?? '')}
      position={parseFrame(prefersReducedMotion() ? first : frame)}
      round={round}
      label="A live match"
    >
      <Link href={`/r/${id}`} class="button quiet">
        <span class="live-dot" /> {phase === 'placing' ? 'Live, placing in secret' : 'Live'}:{' '}
        {isOwn ? 'back to your match' : 'watch this match'}
      </Link>
    </Match>
  );
}

function BotMatch(): JSX.Element {
  const [positions] = useState(exhibition);
  const [position, setPosition] = useState(() => {
    if (!canRunEngine()) return plainOpening();
    for (let step = 0; prefersReducedMotion() && step < STILL_STEPS; step++) positions.next();
    return positions.next().value;
  });
  useEffect(() => {
    const timer = setInterval(() => {
      if (canRunEngine() && !document.hidden && !prefersReducedMotion())
        setPosition(positions.next().value);
    }, 1000 / SPEED);
    return () => clearInterval(timer);
  }, [positions]);
  return (
    <Match
      settings={EXHIBITION}
      names={bySide(() => botName(EXHIBITION_LEVEL))}
      position={position}
      round={position.round}
      label="A match between two bots"
    >
      <p class="hint">Cells claim the land they cross. Most land wins.</p>
    </Match>
  );
}

interface MatchProps {
  readonly settings: Settings;
  readonly names: BySide<string>;
  readonly position: Position;
  readonly round: number;
  readonly label: string;
  readonly children: ComponentChildren;
}

function Match({ settings, names, position, round, label, children }: MatchProps): JSX.Element {
  return (
    <section class="large-board" aria-label={label}>
      <ScoreBar settings={settings} position={position}>
        <Pairing names={names} round={round} settings={settings} />
      </ScoreBar>
      <BoardPicture label="The board" scene={matchScene(settings, position, null, SPEED)} />
      {children}
    </section>
  );
}

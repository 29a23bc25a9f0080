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
import { t } from '../../shared/text/translate.ts';
import { ownSeats } from '../api/player.ts';
import { BoardPicture } from '../board/BoardPicture.tsx';
import { isTabVisible, prefersReducedMotion } from '../browser/environment.ts';
import { matchScene } from '../match/scene.ts';
import { NamesAndRound, ScoreBar } from '../match/ScoreBar.tsx';
import { Timeline } from '../match/timeline.ts';
import { useClosable } from '../ui/hooks.ts';
import { exhibition, EXHIBITION, EXHIBITION_LEVEL, plainOpening } from './exhibition.ts';
import type { LobbyFeed } from './lobby-feed.ts';
import { homeText } from './sentences.ts';

/** Generations a second. */
const SPEED = 10;

/** Under reduced motion the bots' match is a still picture of the position at this index. */
const STILL_INDEX = 100;

/** The public match that the server features, or if there is none, a match between two bots. */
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
  const stage = phase === 'placing' ? 'placing' : 'running';
  return (
    <Match
      settings={settings}
      names={bySide((side) => players[side] ?? '')}
      position={parseFrame(prefersReducedMotion.value ? first : frame)}
      round={round}
      label={t('A live match')}
    >
      <Link href={`/r/${id}`} class="button quiet">
        <span class="live-dot" />{' '}
        {homeText({ key: isOwn ? `own-featured-${stage}` : `featured-${stage}` })}
      </Link>
    </Match>
  );
}

function BotMatch(): JSX.Element {
  const [played, setPlayed] = useState(0);
  const timeline = useClosable(() => {
    const positions = canRunEngine() ? exhibition() : [plainOpening()];
    const made = new Timeline(positions, { speed: SPEED, onEnd: () => setPlayed(played + 1) });
    if (prefersReducedMotion.peek()) made.seek(STILL_INDEX);
    return made;
  }, played);
  const moves = isTabVisible.value && !prefersReducedMotion.value;
  useEffect(() => (moves ? timeline.play() : timeline.pause()), [timeline, moves]);
  const { position } = timeline;
  return (
    <Match
      settings={EXHIBITION}
      names={bySide(() => botName(EXHIBITION_LEVEL))}
      position={position}
      round={position.round}
      label={t('A match between two bots')}
    >
      <p class="hint">{t('Cells claim the land they cross. Most land wins.')}</p>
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
        <NamesAndRound names={names} round={round} settings={settings} />
      </ScoreBar>
      <BoardPicture label={t('The board')} scene={matchScene(settings, position, null, SPEED)} />
      {children}
    </section>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lazyPart } from '../../browser/lazy-part.tsx';
import { player } from '../../browser/player.ts';
import { recentMatches } from '../../browser/recent-matches.ts';
import { Header } from '../../page/Header.tsx';
import { useProjecting } from '../../page/projector.tsx';
import { useTitle } from '../../page/title.ts';
import { useOwned } from '../../ui/use-owned.ts';
import { useSlow } from '../../ui/use-slow.ts';
import { LargeBoard } from './LargeBoard.tsx';
import { LobbyFeed } from './lobby-feed.ts';
import { Lobby } from './Lobby.tsx';
import { MoreToDo } from './MoreToDo.tsx';
import { StartMenu } from './StartMenu.tsx';
import './home.css';

const forPlayers = (): Promise<typeof import('./for-players.ts')> => import('./for-players.ts');
const OwnPart = lazyPart(async () => (await forPlayers()).OwnPart);
const Recent = lazyPart(async () => (await forPlayers()).Recent);

export function HomeScreen(): JSX.Element {
  useProjecting(false);
  useTitle(null);
  const feed = useOwned(() => new LobbyFeed());
  const me = player.value;
  // A player's own part goes on top, so the rest waits a moment for it, and does not jump.
  const [isAwaited, setAwaited] = useState(me !== null);
  const isSlow = useSlow(isAwaited);
  return (
    <>
      <Header />
      <main class={me !== null && isAwaited && !isSlow ? 'home awaiting' : 'home'}>
        <h1 class={me === null ? undefined : 'unseen'}>
          The Game of Life for two. Place your cells in secret, and watch them fight for the board.
        </h1>
        {me !== null && <OwnPart onKnown={() => setAwaited(false)} />}
        <LargeBoard feed={feed} />
        <div class="beside-board">
          <StartMenu />
          <MoreToDo />
        </div>
        <div class="lists">
          <Lobby feed={feed} />
          {(me || recentMatches().length > 0) && <Recent />}
        </div>
      </main>
    </>
  );
}

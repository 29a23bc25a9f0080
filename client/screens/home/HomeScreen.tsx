import type { JSX } from 'preact';
import { lazyPart } from '../../browser/lazy-part.tsx';
import { player } from '../../browser/player.ts';
import { recentMatches } from '../../browser/recent-matches.ts';
import { Header } from '../../page/Header.tsx';
import { useProjecting } from '../../page/projector.tsx';
import { useTitle } from '../../page/title.ts';
import { useOwned } from '../../ui/use-owned.ts';
import { LargeBoard } from './LargeBoard.tsx';
import { LobbyFeed } from './lobby-feed.ts';
import { Lobby } from './Lobby.tsx';
import { MoreToDo } from './MoreToDo.tsx';
import { StartMenu } from './StartMenu.tsx';
import './home.css';

const forPlayers = (): Promise<typeof import('./for-players.ts')> => import('./for-players.ts');
const YourSeats = lazyPart(async () => (await forPlayers()).YourSeats);
const Progress = lazyPart(async () => (await forPlayers()).Progress);
const Recent = lazyPart(async () => (await forPlayers()).Recent);

export function HomeScreen(): JSX.Element {
  useProjecting(false);
  useTitle(null);
  const feed = useOwned(() => new LobbyFeed());
  const me = player.value;
  return (
    <>
      <Header />
      <main class="home">
        <h1 class={me === null ? undefined : 'unseen'}>
          The Game of Life for two. Place your cells in secret, and watch them fight for the board.
        </h1>
        {me && <YourSeats />}
        {me && <Progress me={me} />}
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

import { Grid3x3, Puzzle } from 'lucide-preact';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { Header } from '../../page/Header.tsx';
import { useProjecting } from '../../page/projector.tsx';
import { useTitle } from '../../page/title.ts';
import { Demo } from './Demo.tsx';
import { Lobby } from './Lobby.tsx';
import { Recent } from './Recent.tsx';
import { StartMenu } from './StartMenu.tsx';
import { You } from './You.tsx';
import { YourSeats } from './YourSeats.tsx';
import './home.css';

export function HomeScreen(): JSX.Element {
  useProjecting(false);
  useTitle(null);
  return (
    <>
      <Header>
        <Link href="/puzzles" class="button quiet">
          <Puzzle /> Puzzles
        </Link>
        <Link href="/solo" class="button quiet">
          <Grid3x3 /> Solo Life
        </Link>
      </Header>
      <main class="home">
        <h1>
          The Game of Life for two: place your cells in secret, then watch them fight for the board.
        </h1>
        <YourSeats />
        <div class="demo">
          <Demo />
        </div>
        <StartMenu />
        <You />
        <div class="lists">
          <Lobby />
          <Recent />
        </div>
      </main>
    </>
  );
}

import { Grid3x3, Puzzle, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { Link, useLocation, useSearch } from 'wouter-preact';
import { lazyPart } from '../../browser/lazy-part.tsx';
import { Tile } from './Tile.tsx';

const ArenaDialog = lazyPart(async () => (await import('./ArenaDialog.tsx')).ArenaDialog);

/** What there is besides a match. */
export function MoreToDo(): JSX.Element {
  const [, navigate] = useLocation();
  const isHosting = useSearch() === 'arena';
  return (
    <section class="home-tiles" aria-label="More to do">
      <Link href="/puzzles" class="home-tile">
        <Tile icon={Puzzle} title="Puzzles">
          Learn one tactic at a time
        </Tile>
      </Link>
      <Link href="/solo" class="home-tile">
        <Tile icon={Grid3x3} title="Solo Life">
          Conway’s rules, on a grid or a plane
        </Tile>
      </Link>
      <button class="home-tile" onClick={() => navigate('/?arena', { replace: true })}>
        <Tile icon={Trophy} title="Host an arena">
          For a class, a club or a party
        </Tile>
      </button>
      {isHosting && <ArenaDialog onClose={() => navigate('/', { replace: true })} />}
    </section>
  );
}

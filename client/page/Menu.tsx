import type { JSX } from 'preact';
import { Link, useLocation } from 'wouter-preact';
import { player } from '../browser/player.ts';
import { Dialog } from '../ui/Dialog.tsx';

const PLACES = [
  ['/', 'Play'],
  ['/puzzles', 'Puzzles'],
  ['/solo', 'Solo Life'],
  ['/?arena', 'Host an arena'],
  ['/leaderboard', 'Leaderboard'],
  ['/replay', 'Open a replay file'],
];

interface Props {
  readonly onShortcuts: () => void;
  readonly onClose: () => void;
}

/** The way from any screen to any other. */
export function Menu({ onShortcuts, onClose }: Props): JSX.Element {
  const [here] = useLocation();
  const own = player.value
    ? ['/me', 'Your matches and devices']
    : ['/link', 'I play on another device'];
  return (
    <Dialog title="Menu" corner onClose={onClose}>
      <nav class="menu" aria-label="Everywhere" onClick={onClose}>
        {[...PLACES, own].map(([path, name]) => (
          <Link key={path} href={path} class="button quiet" aria-current={path === here && 'page'}>
            {name}
          </Link>
        ))}
      </nav>
      <div class="menu">
        <span class="for-mouse">
          <button class="button quiet" onClick={onShortcuts}>
            Keyboard shortcuts
          </button>
        </span>
      </div>
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LobbyRoom } from '../../shared/protocol/lobby.ts';
import { MatchLink } from '../players/MatchLink.tsx';
import type { LobbyFeed } from './lobby-feed.ts';
import { detailsText } from './sentences.ts';
import { lobbyDetails } from './status.ts';

/** How many rooms are listed until "Show all" is pressed. */
const COLLAPSED_LENGTH = 5;

function isOpen({ players }: LobbyRoom): boolean {
  return players.blue === null || players.orange === null;
}

export function Lobby({ feed }: { readonly feed: LobbyFeed }): JSX.Element | null {
  const rooms = feed.rooms.value;
  const [showsAll, setShowsAll] = useState(false);
  if (!rooms) {
    return (
      <p class="card hint" role="status">
        The server cannot be reached. Trying again…
      </p>
    );
  }
  if (rooms.length === 0) return null;
  const ordered = [...rooms.filter(isOpen), ...rooms.filter((room) => !isOpen(room))];
  return (
    <section class="card" aria-label="Public rooms">
      <h2>Public rooms</h2>
      <ul class="match-list">
        {(showsAll ? ordered : ordered.slice(0, COLLAPSED_LENGTH)).map((room) => (
          <MatchLink
            key={room.id}
            id={room.id}
            players={room.players}
            details={detailsText(lobbyDetails(room))}
            action={isOpen(room) ? 'Join' : 'Watch'}
          />
        ))}
      </ul>
      {rooms.length > COLLAPSED_LENGTH && (
        <button class="button" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${rooms.length}`}
        </button>
      )}
    </section>
  );
}

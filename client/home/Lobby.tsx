import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LobbyRoom } from '../../shared/protocol/lobby.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { MatchLink } from '../players/MatchLink.tsx';
import type { LobbyFeed } from './lobby-feed.ts';
import { detailsText } from './sentences.ts';
import { lobbyDetails } from './status.ts';

/** How many rooms are listed until "Show all" is pressed. */
const COLLAPSED_LENGTH = 5;

function isOpen({ players }: LobbyRoom): boolean {
  return players.blue === null || players.orange === null;
}

/** Rooms in which someone waits come first, then empty ones, and then matches to watch. */
function placeOf(room: LobbyRoom): number {
  if (!isOpen(room)) return 2;
  return room.players.blue === null && room.players.orange === null ? 1 : 0;
}

export function Lobby({ feed }: { readonly feed: LobbyFeed }): JSX.Element | null {
  const rooms = feed.rooms.value;
  const [showsAll, setShowsAll] = useState(false);
  if (!rooms?.length) return null;
  const ordered = rooms.toSorted((a, b) => placeOf(a) - placeOf(b));
  return (
    <section class="card" aria-label={t('Public rooms')}>
      <h2>{t('Public rooms')}</h2>
      <ul class="match-list">
        {(showsAll ? ordered : ordered.slice(0, COLLAPSED_LENGTH)).map((room) => (
          <MatchLink
            key={room.id}
            id={room.id}
            players={room.players}
            details={detailsText(lobbyDetails(room))}
            action={isOpen(room) ? t('Join') : tIn('a match', 'Watch')}
          />
        ))}
      </ul>
      {rooms.length > COLLAPSED_LENGTH && (
        <button class="button" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('Show fewer') : t('Show all {count}', { count: rooms.length })}
        </button>
      )}
    </section>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type LobbyRoom, watchLobby } from '../../../shared/protocol/lobby.ts';
import { capitalised } from '../../../shared/text/words.ts';
import { ROOT } from '../../browser/root.ts';
import { joinDetails, MatchLink } from '../../players/MatchLink.tsx';

function isOpen({ players }: LobbyRoom): boolean {
  return players.blue === null || players.orange === null;
}

function detailsOf({ settings, phase, round, spectators, rated, days }: LobbyRoom): string {
  const progress =
    phase !== 'waiting' && settings.rounds > 1 && `round ${round} of ${settings.rounds}`;
  return joinDetails(
    rated ? 'Rated' : capitalised(settings.mode),
    days !== null && 'by days',
    `${settings.width}×${settings.height}`,
    progress,
    spectators > 0 && `${spectators} watching`,
  );
}

export function Lobby(): JSX.Element {
  const [rooms, setRooms] = useState<readonly LobbyRoom[] | null>([]);
  useEffect(() => watchLobby(ROOT, setRooms), []);
  return (
    <section class="card" aria-label="Public rooms">
      <h2>Public rooms</h2>
      {rooms?.length ? (
        <ul class="match-list">
          {[...rooms.filter(isOpen), ...rooms.filter((room) => !isOpen(room))].map((room) => (
            <MatchLink
              key={room.id}
              id={room.id}
              players={room.players}
              details={detailsOf(room)}
              action={isOpen(room) ? 'Join' : 'Watch'}
            />
          ))}
        </ul>
      ) : (
        <p class="hint">
          {rooms
            ? 'None just now. A quick match opens one.'
            : 'The server cannot be reached. Trying again…'}
        </p>
      )}
    </section>
  );
}

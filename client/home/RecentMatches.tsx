import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { distinctNames } from '../../shared/match/names.ts';
import { ownArenas, ownSeats, player } from '../api/player.ts';
import { ArenaListItem } from '../arena/ArenaListItem.tsx';
import { MODE_NAMES } from '../match/labels.ts';
import { dateText, joinDetails, MatchLink } from '../players/MatchLink.tsx';
import { PlayedMatchLink } from '../players/PlayedMatchLink.tsx';
import { useHistory } from '../players/use-pages.ts';
import { ErrorLine } from '../ui/Form.tsx';
import { legacyMatches } from './legacy-matches.ts';

const MAX_LENGTH = 5;

export function RecentMatches(): JSX.Element | null {
  const { pages, error } = useHistory(player.value);
  const played =
    pages
      .at(0)
      ?.matches.filter(({ unseen }) => !unseen)
      .slice(0, MAX_LENGTH) ?? [];
  const listed = new Set([...played, ...(ownSeats.value ?? [])].map(({ id }) => id));
  const remembered = legacyMatches().filter(({ id }) => !listed.has(id));
  const lines = [
    ...played.map((match) => <PlayedMatchLink key={match.id} match={match} isOwn />),
    ...remembered.map(({ id, players, mode, outcome, at }) => (
      <MatchLink
        key={id}
        id={id}
        players={distinctNames(players)}
        details={joinDetails(outcome ?? 'Unfinished', MODE_NAMES[mode], dateText(at))}
      />
    )),
  ];
  const arenas = ownArenas.value.filter(({ isFinished }) => isFinished);
  if (lines.length + arenas.length === 0 && !error) return null;
  return (
    <section class="card" aria-label="Your recent matches">
      <h2>Your recent matches</h2>
      <ErrorLine error={error} />
      <ul class="match-list">
        {arenas.map((arena) => (
          <ArenaListItem key={arena.id} arena={arena} />
        ))}
        {lines}
      </ul>
      {player.value && (
        <Link href="/me" class="button">
          All your matches
        </Link>
      )}
    </section>
  );
}

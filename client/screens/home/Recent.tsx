import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { distinctNames } from '../../../shared/match/names.ts';
import { capitalised } from '../../../shared/text/words.ts';
import { heldSeats, ownArenas, player } from '../../browser/player.ts';
import { recentMatches } from '../../browser/recent-matches.ts';
import { dateText, joinDetails, MatchLink } from '../../players/MatchLink.tsx';
import { PlayedMatchLink } from '../../players/PlayedMatchLink.tsx';
import { useHistory } from '../../players/use-pages.ts';
import { ErrorLine } from '../../ui/Form.tsx';
import { ArenaLine } from './ArenaLine.tsx';

const MOST = 5;

export function Recent(): JSX.Element | null {
  const { pages, error } = useHistory(player.value);
  const played = pages.at(0)?.matches.slice(0, MOST) ?? [];
  const listed = new Set([...played, ...(heldSeats.value ?? [])].map(({ id }) => id));
  const remembered = recentMatches().filter(({ id }) => !listed.has(id));
  const lines = [
    ...played.map((match) => <PlayedMatchLink key={match.id} match={match} isOwn />),
    ...remembered.map(({ id, players, mode, outcome, at }) => (
      <MatchLink
        key={id}
        id={id}
        players={distinctNames(players)}
        details={joinDetails(outcome ?? 'Unfinished', capitalised(mode), dateText(at))}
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
          <ArenaLine key={arena.id} arena={arena} />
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

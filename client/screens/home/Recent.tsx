import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { distinctNames } from '../../../shared/match/names.ts';
import { capitalised } from '../../../shared/text/words.ts';
import { heldSeats, player } from '../../browser/player.ts';
import { recentMatches } from '../../browser/recent-matches.ts';
import { dayOf, joinDetails, MatchLink } from '../../players/MatchLink.tsx';
import { PlayedMatchLink } from '../../players/PlayedMatchLink.tsx';
import { useHistory } from '../../players/use-pages.ts';
import { ErrorLine } from '../../ui/Form.tsx';

const MOST = 8;

export function Recent(): JSX.Element {
  const { pages, busy, error } = useHistory(player.value);
  const played = pages.at(0)?.matches ?? [];
  const listed = new Set([...played, ...(heldSeats.value ?? [])].map(({ id }) => id));
  const remembered = recentMatches().filter(({ id }) => !listed.has(id));
  const lines = [
    ...played.map((match) => <PlayedMatchLink key={match.id} match={match} isOwn />),
    ...remembered.map(({ id, players, mode, outcome, at }) => (
      <MatchLink
        key={id}
        id={id}
        players={distinctNames(players)}
        details={joinDetails(outcome ?? 'Unfinished', capitalised(mode), dayOf(at))}
      />
    )),
  ];
  return (
    <section class="card" aria-label="Your recent matches">
      <h2>Your recent matches</h2>
      <ErrorLine error={error} />
      {lines.length > 0 && <ul class="match-list">{lines.slice(0, MOST)}</ul>}
      {lines.length === 0 && !busy && !error && (
        <p class="hint">Each match that you finish appears here, with its replay and review.</p>
      )}
      <div class="pairs">
        {player.value ? (
          <Link href="/me" class="button">
            All your matches
          </Link>
        ) : (
          <Link href="/link" class="button">
            I play on another device
          </Link>
        )}
        <Link href="/replay" class="button">
          Open a replay file
        </Link>
      </div>
    </section>
  );
}

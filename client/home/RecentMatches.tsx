import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { distinctNames } from '../../shared/match/names.ts';
import { shownName } from '../../shared/players/shown-names.ts';
import { t } from '../../shared/text/translate.ts';
import { ownArenas, ownSeats, player } from '../api/player.ts';
import { ArenaListItem } from '../arena/ArenaListItem.tsx';
import { MODE_NAMES } from '../match/labels.ts';
import { dateText, joinDetails, MatchLink } from '../players/MatchLink.tsx';
import { PlayedMatchLink } from '../players/PlayedMatchLink.tsx';
import { useHistory } from '../players/use-pages.ts';
import { ErrorLine } from '../ui/Form.tsx';
import { legacyMatches } from './legacy-matches.ts';

const MAX_LENGTH = 5;

/** Release 0.1 stored a match's outcome as English. */
function legacyOutcomeText(outcome: string | null): string {
  if (outcome === null) return t('Unfinished');
  if (outcome === 'You won') return t('You won');
  if (outcome === 'You lost') return t('You lost');
  if (outcome === 'A draw') return t('A draw');
  if (outcome === 'Match aborted') return t('Match aborted');
  const winner = /^(.+) wins$/.exec(outcome)?.[1];
  return winner ? t('{name} wins', { name: shownName(winner) }) : outcome;
}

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
        details={joinDetails(legacyOutcomeText(outcome), MODE_NAMES[mode], dateText(at))}
      />
    )),
  ];
  const arenas = ownArenas.value.filter(({ isFinished }) => isFinished);
  if (lines.length + arenas.length === 0 && !error) return null;
  return (
    <section class="card" aria-label={t('Your recent matches')}>
      <h2>{t('Your recent matches')}</h2>
      <ErrorLine error={error} />
      <ul class="match-list">
        {arenas.map((arena) => (
          <ArenaListItem key={arena.id} arena={arena} />
        ))}
        {lines}
      </ul>
      {player.value && (
        <Link href="/me" class="button">
          {t('All your matches')}
        </Link>
      )}
    </section>
  );
}

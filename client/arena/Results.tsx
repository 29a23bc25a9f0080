import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { bySide } from '../../shared/life/board.ts';
import { REMOVED_NAME } from '../../shared/players/names.ts';
import { shownName } from '../../shared/players/shown-names.ts';
import type { ArenaMatch, ArenaView } from '../../shared/protocol/arenas.ts';
import { ordinal } from '../../shared/text/quantities.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { requestAsPlayer } from '../api/player.ts';
import { joinDetails, MatchLink } from '../players/MatchLink.tsx';
import { ChoiceField } from '../ui/Fields.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { arenaText } from './sentences.ts';
import type { ArenaProps } from './session.ts';
import { resultDetails } from './status.ts';

const PAGE_SIZE = 50;

/** The top three places. Tied entrants share a step. */
export function Podium({ view: { players } }: { readonly view: ArenaView }): JSX.Element | null {
  const steps = [1, 2, 3]
    .map((place) => ({
      place,
      on: players.filter(({ rank, points }) => rank === place && points > 0),
    }))
    .filter(({ on }) => on.length > 0);
  if (steps.length === 0) return null;
  return (
    <ol class="podium" aria-label={t('Podium')}>
      {steps.map(({ place, on }) => (
        <li key={place} data-place={place}>
          {place === 1 && <Trophy />}
          {on.map(({ id, name }) => (
            <bdi key={id}>{shownName(name)}</bdi>
          ))}
          <span class="step">
            <strong>{ordinal(place)}</strong>{' '}
            {t('{points, plural, one {# point} other {# points}}', { points: on[0].points })}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** Lists the arena's finished matches, with links to their replays. */
export function Results({ view }: ArenaProps): JSX.Element {
  const [matches, setMatches] = useState<readonly ArenaMatch[] | null>(null);
  const [player, setPlayer] = useState(view.you?.id ?? '');
  const [limit, setLimit] = useState(PAGE_SIZE);
  const { attempt, error } = useAttempt();
  const load = (): void =>
    attempt(async () =>
      setMatches((await requestAsPlayer<ArenaView>(`arenas/${view.id}`)).matches),
    );
  useEffect(load, []);
  const names = new Map(view.players.map(({ id, name }) => [id, name]));
  const options = view.players.map(({ id, name }) => [id, shownName(name)] as const);
  const chosen = (matches ?? []).filter(({ blue, orange }) => ['', blue, orange].includes(player));

  const line = ({ room, result, ...ids }: ArenaMatch): JSX.Element => {
    const players = bySide((side) => names.get(ids[side]) ?? REMOVED_NAME);
    const shown = bySide((side) => shownName(players[side]));
    const details = result ? resultDetails(result, view.settings, shown) : [];
    return (
      <MatchLink
        key={room}
        id={room}
        players={players}
        details={joinDetails(...details.map((detail) => arenaText(detail)))}
        action={t('Replay')}
      />
    );
  };
  return (
    <section class="card off-projector" aria-label={t('Matches')}>
      <h2>{t('Matches')}</h2>
      <ChoiceField
        label={t('Played by')}
        value={player}
        options={[['', t('Anyone')], ...options]}
        onChange={setPlayer}
      />
      {chosen.length > 0 && <ul class="match-list">{chosen.slice(0, limit).map(line)}</ul>}
      {chosen.length === 0 && !error && (
        <p class="hint">{matches ? tIn('matches', 'None was played.') : t('Loading…')}</p>
      )}
      <ErrorLine error={error} />
      {(error || chosen.length > limit) && (
        <button class="button" onClick={error ? load : () => setLimit(limit + PAGE_SIZE)}>
          {error ? t('Try again') : t('Show more')}
        </button>
      )}
    </section>
  );
}

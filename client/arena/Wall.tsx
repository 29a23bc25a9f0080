import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { SIDES } from '../../shared/life/board.ts';
import { emptyPosition, scoreOf } from '../../shared/match/position.ts';
import type { Settings } from '../../shared/match/settings.ts';
import { t } from '../../shared/text/translate.ts';
import { Swatch } from '../board/CellIcons.tsx';
import { MiniBoard } from '../board/MiniBoard.tsx';
import { seatNames } from '../match/labels.ts';
import type { ArenaProps, WallMatch } from './session.ts';

/** The matches under way, as small live boards. */
export function Wall({ session, view }: ArenaProps): JSX.Element {
  const matches = session.wall.value;
  const hidden = view.matches.length - matches.length;
  if (matches.length === 0) {
    return (
      <p class="card">
        {view.endsAt === null
          ? t('No match is under way.')
          : t('Waiting for two players who are free.')}
      </p>
    );
  }
  // A nearly square grid fits a whole class's matches on one screen.
  const columns = Math.ceil(Math.sqrt(matches.length));
  return (
    <section class="stack" aria-label={t('Matches under way')}>
      <ul
        class="wall"
        style={{ '--columns': columns, '--rows': Math.ceil(matches.length / columns) }}
      >
        {matches.map((match) => (
          <Tile key={match.room} match={match} settings={view.settings} />
        ))}
      </ul>
      {hidden > 0 && (
        <p class="hint">
          {t(
            'And {hidden, plural, one {# more} other {# more}}. A name in the standings leads to its match.',
            { hidden },
          )}
        </p>
      )}
    </section>
  );
}

function Tile({
  match,
  settings,
}: {
  readonly match: WallMatch;
  readonly settings: Settings;
}): JSX.Element | null {
  const view = match.view.value;
  if (!view) return null;
  const position = match.position.value ?? emptyPosition(settings);
  const [names, score] = [seatNames(view), scoreOf(settings, position)];
  return (
    <li>
      <Link href={`/r/${match.room}`} class="tile">
        <span class="tile-board">
          <MiniBoard position={position} />
          {view.phase === 'placing' && (
            <span class="tile-state">
              {settings.rounds > 1
                ? t('Round {round}: placing', { round: view.round })
                : t('Placing')}
            </span>
          )}
        </span>
        {SIDES.map((side) => (
          <span key={side} class="row">
            <Swatch side={side} /> <bdi class="grow">{names[side]}</bdi>{' '}
            <strong>{score[side]}</strong>
          </span>
        ))}
      </Link>
    </li>
  );
}

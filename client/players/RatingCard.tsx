import type { ComponentChildren, JSX } from 'preact';
import { isProvisional, ratingText } from '../../shared/players/ratings.ts';
import type { Profile } from '../../shared/protocol/players.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { Plot } from '../board/Graph.tsx';
import { dateText } from './MatchLink.tsx';

interface Props {
  readonly profile: Profile;
  readonly children?: ComponentChildren;
}

/** A player's rating, and their wins, draws and losses. */
export function RatingCard({ profile, children }: Props): JSX.Element {
  const { rating, record, levelBeaten, ratings } = profile;
  return (
    <section class="card" aria-label={t('Rating and record')}>
      <dl class="figures">
        <div>
          <dt>{t('Rating')}</dt>
          <dd data-testid="rating">
            {rating.matches > 0 ? ratingText(rating) : tIn('a rating', 'None yet')}
          </dd>
        </div>
        <div>
          <dt>{t('Won, drawn, lost')}</dt>
          <dd data-testid="record">{`${record.wins}–${record.draws}–${record.losses}`}</dd>
        </div>
        <div>
          <dt>{t('Highest level beaten')}</dt>
          <dd>{levelBeaten || tIn('a level', 'None yet')}</dd>
        </div>
      </dl>
      {ratings.length > 1 && <RatingGraph ratings={ratings} />}
      {rating.matches > 0 && isProvisional(rating) && (
        <p class="hint">
          {t(
            'The ? marks a provisional rating. It settles after about a dozen even matches, and then joins the leaderboard.',
          )}
        </p>
      )}
      {children}
    </section>
  );
}

/**
 * Points are spaced evenly and not by time, or an evening's matches would form one vertical line.
 */
function RatingGraph({ ratings }: Pick<Profile, 'ratings'>): JSX.Element {
  const values = ratings.map(([, value]) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const [[from, first], [to, last]] = [ratings[0], ratings[ratings.length - 1]];
  const points = values.map(
    (value, at) =>
      `${(at / (values.length - 1)) * 100},${92 - ((value - low) / (high - low || 1)) * 84}`,
  );
  return (
    <figure class="rating-graph">
      <Plot label={t('The rating went from {first} to {last}', { first, last })}>
        <polyline class="blue" points={points.join(' ')} />
      </Plot>
      <figcaption class="hint">
        <span>{dateText(from)}</span>
        <span>{t('{low} to {high}', { low, high })}</span>
        <span>{dateText(to)}</span>
      </figcaption>
    </figure>
  );
}

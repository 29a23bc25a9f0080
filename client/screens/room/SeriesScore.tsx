import type { JSX } from 'preact';
import type { Side } from '../../../shared/life/board.ts';
import { namesOf, type View } from '../../../shared/protocol/views.ts';

/** The score over a chain of rematches, in which a draw is worth a half. */
export function SeriesScore({ view }: { readonly view: View }): JSX.Element | null {
  const { series, you } = view;
  if (view.arena || series.blue + series.orange + series.draws === 0) return null;
  const name = (side: Side): JSX.Element => <bdi>{side === you ? 'You' : namesOf(view)[side]}</bdi>;
  return (
    <p class="hint series-score" data-testid="series">
      <span>Series:</span> {name('blue')}{' '}
      <b>{`${series.blue + series.draws / 2}–${series.orange + series.draws / 2}`}</b>{' '}
      {name('orange')}
    </p>
  );
}

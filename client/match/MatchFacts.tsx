import type { JSX } from 'preact';
import type { Settings } from '../../shared/match/settings.ts';
import type { RoomOptions } from '../../shared/protocol/views.ts';
import { counted } from '../../shared/text/words.ts';

type Terms = Partial<RoomOptions> & { readonly settings: Settings };

function describeClock({ settings: { seconds, rounds }, days }: Terms): string {
  if (days) return `${counted(days, 'day')} to place${rounds > 1 ? ' in each round' : ''}`;
  if (seconds === null) return 'no clock';
  const time = seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');
  return `${time} to place${rounds > 1 ? ', and half that after the first round' : ''}`;
}

function describeOptions({ forecast = true, rated, days }: Terms): string {
  return [
    days && ' Nobody need be here at the same time.',
    rated && ' It is rated, and leaving it loses it.',
    !forecast && ' The forecast is off for both.',
  ]
    .filter(Boolean)
    .join('');
}

/** What taking a seat commits a player to. */
export function describeTerms(terms: Terms): string {
  return `${counted(terms.settings.rounds, 'round')}, with ${describeClock(terms)}.${describeOptions(terms)}`;
}

export function MatchFacts({ terms }: { readonly terms: Terms }): JSX.Element {
  const { settings } = terms;
  const { width, height, cells, rounds, reinforcements, generations, edges, scoring } = settings;
  const plan =
    rounds === 1
      ? `${counted(cells, 'cell')} each, then ${counted(generations, 'generation')}`
      : `${rounds} rounds of ${counted(generations, 'generation')}, with ${counted(cells, 'cell')} each and then ${reinforcements} a round`;
  return (
    <section class="card roomy">
      <h2>This match</h2>
      <p class="hint">
        {plan}, on a {width}×{height} board{edges === 'wrap' && ' whose edges wrap'}, and{' '}
        {describeClock(terms)}.{' '}
        {scoring === 'territory'
          ? 'A square belongs to the side whose cell last stood on it, and more squares win.'
          : 'More live cells at the end win.'}
        {describeOptions(terms)}
      </p>
    </section>
  );
}

import type { JSX } from 'preact';
import type { Settings } from '../../shared/match/settings.ts';
import { counted } from '../../shared/text/words.ts';

function describeClock({ seconds, rounds }: Settings): string {
  if (seconds === null) return 'no clock';
  const time = seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');
  return `${time} to place${rounds > 1 ? ' in each round' : ''}`;
}

/** What taking a seat commits a player to. */
export function describePace(settings: Settings): string {
  return `${counted(settings.rounds, 'round')}, with ${describeClock(settings)}.`;
}

export function MatchFacts({
  settings,
  forecast = true,
}: {
  readonly settings: Settings;
  readonly forecast?: boolean;
}): JSX.Element {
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
        {describeClock(settings)}.{' '}
        {scoring === 'territory'
          ? 'A square belongs to the side whose cell last stood on it, and more squares win.'
          : 'More live cells at the end win.'}
        {!forecast && ' The forecast is off for both.'}
      </p>
    </section>
  );
}

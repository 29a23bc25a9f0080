import './graph.css';
import type { JSX } from 'preact';
import type { BySide, Side } from '../../shared/life/board.ts';

export interface Sample extends BySide<number> {
  readonly generation: number;
}

interface Props {
  readonly label: string;
  readonly samples: readonly Sample[];
  readonly sides: readonly Side[];
  readonly from: number;
  readonly to: number;
}

/** Counts over generations, a line a side. */
export function Graph({ label, samples, sides, from, to }: Props): JSX.Element {
  const top = samples.reduce((most, { blue, orange }) => Math.max(most, blue, orange), 1);
  const across = (generation: number): string =>
    (((generation - from) / Math.max(1, to - from)) * 100).toFixed(2);
  const points = (side: Side): string =>
    samples
      .map(
        (sample) => `${across(sample.generation)},${(97 - (sample[side] / top) * 94).toFixed(2)}`,
      )
      .join(' ');
  return (
    <svg
      class="graph"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
    >
      {sides.map((side) => (
        <polyline key={side} class={side} points={points(side)} />
      ))}
    </svg>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import type { BySide, Side } from '../../shared/life/board.ts';

export interface Sample extends BySide<number> {
  readonly generation: number;
}

interface Props {
  readonly label: string;
  readonly samples: readonly Sample[];
  readonly sides: readonly Side[];
  /** The generation at the right edge. */
  readonly lastGeneration: number;
  readonly marks?: readonly number[];
  readonly cursor?: number;
}

/** A line graph of a count by generation, with one line for each side. */
export function Graph({
  label,
  samples,
  sides,
  lastGeneration,
  marks = [],
  cursor,
}: Props): JSX.Element {
  const top = samples.reduce((most, { blue, orange }) => Math.max(most, blue, orange), 1);
  const across = (generation: number): string => ((generation / lastGeneration) * 100).toFixed(2);
  const points = (side: Side): string =>
    samples
      .map(
        (sample) => `${across(sample.generation)},${(97 - (sample[side] / top) * 94).toFixed(2)}`,
      )
      .join(' ');
  return (
    <Plot label={label}>
      {marks.map((mark) => (
        <path key={mark} d={`M${across(mark)} 0V100`} />
      ))}
      {cursor !== undefined && <path class="cursor" d={`M${across(cursor)} 0V100`} />}
      {sides.map((side) => (
        <polyline key={side} class={side} points={points(side)} />
      ))}
    </Plot>
  );
}

/**
 * The SVG around any graph. Its children use coordinates from 0 to 100, which are stretched to fit.
 */
export function Plot({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <svg
      class="graph"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
    >
      {children}
    </svg>
  );
}

import type { JSX } from 'preact';
import { chanceFor } from '../../shared/analysis/review.ts';
import { otherSide, type Side } from '../../shared/life/board.ts';
import { percent } from '../../shared/text/words.ts';
import { Plot } from '../board/Graph.tsx';
import type { MatchReview } from './match-review.ts';

interface Props {
  readonly review: MatchReview;
  readonly side: Side;
  /** The round to highlight. */
  readonly round: number;
}

/** Graphs one side's chance of winning after each round, starting from 50%. */
export function ChanceGraph({ review, side, round }: Props): JSX.Element {
  const chances = [0.5, ...review.rounds.value.map(({ chance }) => chanceFor(side, chance))];
  const step = 100 / review.replay.rounds.length;
  const line = chances.map((chance, at) => `${at * step},${100 - chance * 100}`).join(' ');
  const end = (chances.length - 1) * step;
  return (
    <figure class="chance">
      <figcaption class="hint">
        The chance that <bdi>{review.names[side]}</bdi> wins, after each round
      </figcaption>
      <Plot label={`From the start, round by round: ${chances.map(percent).join(', ')}`}>
        <polygon class={side} points={`0,100 ${line} ${end},100`} />
        <polygon class={otherSide(side)} points={`0,0 ${line} ${end},0`} />
        <rect x={(round - 1) * step} width={step} height={100} />
        <path d="M0 50H100" />
        <polyline points={line} />
      </Plot>
    </figure>
  );
}

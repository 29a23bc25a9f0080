import type { JSX } from 'preact';
import { type Side, SIDES } from '../../shared/life/board.ts';
import { leadOf } from '../../shared/match/position.ts';
import { signed } from '../../shared/text/quantities.ts';
import { Swatch } from '../board/CellIcons.tsx';
import { clamp } from '../ui/clamp.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import type { MatchReview, Move } from './match-review.ts';
import { VERDICT_NAMES } from './sentences.ts';

interface Props {
  readonly review: MatchReview;
  /** The side whose lead is given. */
  readonly viewer: Side;
  readonly move: Move;
  readonly onChoose: (move: Move) => void;
}

export function RoundList({ review, viewer, move, onChoose }: Props): JSX.Element {
  const { rounds, settings } = review.replay;
  const step = (by: number): void =>
    onChoose({ ...move, round: clamp(move.round + by, 1, rounds.length) });
  useShortcuts('Review', [
    ['The round before', [','], () => step(-1)],
    ['The next round', ['.'], () => step(1)],
  ]);
  return (
    <ol class="rounds">
      {rounds.map((_, at) => {
        const round = at + 1;
        const judged = review.rounds.value.at(at);
        const turning = review.turningPoint === round;
        return (
          <li key={round}>
            <span>
              Round {round} <b>{signed(leadOf(settings, review.boundaries[round], viewer))}</b>
              {turning && <small>Turning point</small>}
            </span>
            {SIDES.map((side) => (
              <button
                key={side}
                class="button"
                data-verdict={judged?.[side].verdict}
                aria-pressed={move.round === round && move.side === side}
                onClick={() => onChoose({ round, side })}
              >
                <span class="unseen">Round {round},</span> <Swatch side={side} />{' '}
                {judged ? VERDICT_NAMES[judged[side].verdict] : '…'}
              </button>
            ))}
          </li>
        );
      })}
    </ol>
  );
}

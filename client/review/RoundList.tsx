import type { JSX } from 'preact';
import { VERDICT_NAMES } from '../../shared/analysis/sentences.ts';
import { type Side, SIDES } from '../../shared/life/board.ts';
import { leadOf } from '../../shared/match/position.ts';
import { signed } from '../../shared/text/quantities.ts';
import { t } from '../../shared/text/translate.ts';
import { Swatch } from '../board/CellIcons.tsx';
import { clamp } from '../ui/clamp.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import type { MatchReview, Move } from './match-review.ts';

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
  useShortcuts(t('Review'), [
    [t('The round before'), [','], () => step(-1)],
    [t('The next round'), ['.'], () => step(1)],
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
              {t('Round {round}', { round })}{' '}
              <b>{signed(leadOf(settings, review.boundaries[round], viewer))}</b>
              {turning && <small>{t('Turning point')}</small>}
            </span>
            {SIDES.map((side) => (
              <button
                key={side}
                class="button"
                data-verdict={judged?.[side].verdict}
                aria-pressed={move.round === round && move.side === side}
                onClick={() => onChoose({ round, side })}
              >
                <span class="unseen">{t('Round {round}', { round })},</span> <Swatch side={side} />{' '}
                {judged ? VERDICT_NAMES[judged[side].verdict] : '…'}
              </button>
            ))}
          </li>
        );
      })}
    </ol>
  );
}

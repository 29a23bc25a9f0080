import type { JSX } from 'preact';
import { type Board, countCells, SIDES } from '../../shared/life/board.ts';
import { lastGeneration, type Settings } from '../../shared/match/settings.ts';
import { tIn } from '../../shared/text/translate.ts';
import { Swatch } from '../board/CellIcons.tsx';
import { tRich } from '../ui/text.ts';

interface Props {
  readonly settings: Settings;
  readonly generation: number;
  readonly board: Board;
}

export function Counts({ settings, generation, board }: Props): JSX.Element {
  const live = countCells(board);
  return (
    <>
      <span class="generation">
        {tRich('Generation {generation} of {last}', {
          generation: <strong data-testid="generation">{generation}</strong>,
          last: lastGeneration(settings),
        })}
      </span>
      <span class="row">
        <span class="live-word">{tIn('before the counts of live cells', 'Live')}</span>
        {SIDES.map((side) => (
          <span key={side} class="live">
            <Swatch side={side} /> <strong data-testid={`live-${side}`}>{live[side]}</strong>
          </span>
        ))}
      </span>
    </>
  );
}

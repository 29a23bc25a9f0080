import type { Signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { leadOf, type Position } from '../../shared/match/position.ts';
import { signed } from '../../shared/text/quantities.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { analysisText } from './sentences.ts';
import { type Line, positionsIn, type Study, withoutLine } from './study.ts';

/** A line's positions, which stay the same objects while only its drafts change. */
export function usePositions(line: Line): Position[] {
  return useMemo(() => positionsIn(line), [line.settings, line.start, line.rounds]);
}

interface Props {
  readonly study: Signal<Study>;
}

/** Every line as a row, with blue's lead at each of its positions. */
export function Lines({ study }: Props): JSX.Element | null {
  const { lines } = study.value;
  if (lines.length === 1 && lines[0].rounds.length === 0) return null;
  return (
    <div class="card lines" role="group" aria-label={tIn('lines of play', 'Lines')}>
      <p class="hint">{t('Blue’s lead, round by round')}</p>
      {lines.map((_, index) => (
        <LineRow key={index} study={study} index={index} />
      ))}
    </div>
  );
}

function LineRow({ study, index }: Props & { readonly index: number }): JSX.Element {
  const { lines, line, at } = study.value;
  const positions = usePositions(lines[index]);
  return (
    <div class="line">
      <div>
        {positions.map((position, step) => {
          const lead = signed(leadOf(lines[index].settings, position, 'blue'));
          const key = step === 0 ? 'line-start' : 'line-after';
          return (
            <button
              key={step}
              class="button"
              aria-label={analysisText({ key, line: index + 1, round: position.round, lead })}
              aria-pressed={index === line && step === at}
              onClick={() => (study.value = { ...study.value, line: index, at: step })}
            >
              {lead}
            </button>
          );
        })}
      </div>
      {lines.length > 1 && (
        <IconButton
          icon={X}
          label={tIn('lines of play', 'Remove line {line}', { line: index + 1 })}
          quiet
          onClick={() => (study.value = withoutLine(study.value, index))}
        />
      )}
    </div>
  );
}

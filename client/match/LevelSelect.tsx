import type { JSX } from 'preact';
import { LADDER, type Level, levelNumber } from '../../shared/bots/bot.ts';
import { t } from '../../shared/text/translate.ts';
import { levelName } from './labels.ts';

interface Props {
  readonly value: Level;
  readonly onChange: (level: Level) => void;
}

export function LevelSelect({ value, onChange }: Props): JSX.Element {
  return (
    <select
      class="grow"
      aria-label={t('The computer’s level')}
      value={LADDER[levelNumber(value) - 1]}
      onChange={({ currentTarget }) => onChange(LADDER[currentTarget.selectedIndex])}
    >
      {LADDER.map((level) => (
        <option key={level} value={level}>
          {levelName(level)}
        </option>
      ))}
    </select>
  );
}

import type { JSX } from 'preact';
import { isWordLevel, LADDER, type Level, rungOf } from '../../shared/bots/bot.ts';

/** With the word that its bot goes by, if it has one. */
export function levelText(level: Level): string {
  return `Level ${rungOf(level)}${isWordLevel(level) ? `, ${level}` : ''}`;
}

interface Props {
  readonly value: Level;
  readonly onChange: (level: Level) => void;
}

export function LevelSelect({ value, onChange }: Props): JSX.Element {
  return (
    <select
      class="grow"
      aria-label="The computer’s level"
      value={LADDER[rungOf(value) - 1]}
      onChange={({ currentTarget }) => onChange(LADDER[currentTarget.selectedIndex])}
    >
      {LADDER.map((level) => (
        <option key={level} value={level}>
          {levelText(level)}
        </option>
      ))}
    </select>
  );
}

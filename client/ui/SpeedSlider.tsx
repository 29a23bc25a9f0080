import type { JSX } from 'preact';
import { t, tIn } from '../../shared/text/translate.ts';

interface Props {
  /** In steps a second, slowest first. */
  readonly speeds: readonly number[];
  readonly speed: number;
  readonly onChange: (speed: number) => void;
}

export function SpeedSlider({ speeds, speed, onChange }: Props): JSX.Element {
  const text =
    speed === Infinity ? t('Flat out') : tIn('generations a second', '{speed} a second', { speed });
  return (
    <div class="row hint">
      <span aria-hidden="true">{t('Speed')}</span>
      <input
        type="range"
        class="grow"
        aria-label={t('Speed')}
        aria-valuetext={text}
        min={0}
        max={speeds.length - 1}
        value={speeds.findIndex((option) => option >= speed)}
        onInput={({ currentTarget }) => onChange(speeds[currentTarget.valueAsNumber])}
      />
      <span class="speed" aria-hidden="true">
        {text}
      </span>
    </div>
  );
}

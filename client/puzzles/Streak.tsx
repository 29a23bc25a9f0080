import type { JSX } from 'preact';
import { streakOf } from '../../shared/puzzles/daily.ts';
import { progress } from '../browser/progress.ts';
import { puzzleText } from './sentences.ts';

export function Streak(): JSX.Element | null {
  const days = streakOf(progress.value.stars, Date.now());
  return days > 0 ? <span class="hint streak">{puzzleText({ key: 'streak', days })}</span> : null;
}

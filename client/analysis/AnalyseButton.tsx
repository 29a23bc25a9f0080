import { Microscope } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import type { Side } from '../../shared/life/board.ts';
import { type Replay, startOf } from '../../shared/match/replay.ts';
import { t } from '../../shared/text/translate.ts';
import { fragmentOf, saveStudy } from './saved-study.ts';
import { newLine, newStudy, type Study } from './study.ts';

/** A whole match as the first line, shown just before one of its rounds. */
export function studyOfMatch(replay: Replay, round: number, side?: Side): Study {
  return newStudy(newLine(replay.settings, startOf(replay), replay.rounds), side, round - 1);
}

/** Opens the analysis board. `study` is called only when the button is pressed. */
export function AnalyseButton({ study }: { readonly study: () => Study }): JSX.Element {
  const [, navigate] = useLocation();
  const open = (): void => {
    const opened = study();
    saveStudy(opened);
    navigate(`/analysis${fragmentOf(opened)}`);
  };
  return (
    <button class="button" onClick={open}>
      <Microscope /> {t('Analyse this round')}
    </button>
  );
}

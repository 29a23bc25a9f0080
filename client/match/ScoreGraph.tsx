import type { JSX } from 'preact';
import { SIDES } from '../../shared/life/board.ts';
import { lastGeneration, type Settings } from '../../shared/match/settings.ts';
import { t } from '../../shared/text/translate.ts';
import { Graph, type Sample } from '../board/Graph.tsx';

interface Props {
  readonly settings: Settings;
  readonly samples: readonly Sample[];
  readonly cursor?: number;
}

/** The score over the whole match, with a line where each round ends. */
export function ScoreGraph({ settings, samples, cursor }: Props): JSX.Element {
  const marks = Array.from({ length: settings.rounds - 1 }, (_, index) =>
    lastGeneration(settings, index + 1),
  );
  return (
    <Graph
      label={t('The score by generation')}
      samples={samples}
      sides={SIDES}
      lastGeneration={lastGeneration(settings)}
      marks={marks}
      cursor={cursor}
    />
  );
}

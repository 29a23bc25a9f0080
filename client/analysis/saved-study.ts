// The tab keeps the whole study, and the address the position that is shown.
import { emptyPosition } from '../../shared/match/position.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { SESSION, storedIn } from '../browser/storage.ts';
import { makeFragment, parseFragment } from './link.ts';
import { lineOf, newLine, newStudy, positionOf, type Study, studySchema } from './study.ts';

const stored = storedIn(SESSION, 'study', studySchema);

export function saveStudy(study: Study): void {
  stored.write(study);
}

export function fragmentOf(study: Study): string {
  const { settings } = lineOf(study);
  return makeFragment({ settings, position: positionOf(study), side: study.side });
}

/**
 * The tab's study, unless the address holds another position. With neither it is an empty board.
 * Throws if the address is damaged.
 */
export function loadStudy(fragment: string): Study {
  const saved = stored.read();
  if (saved && (!fragment || fragment === fragmentOf(saved))) return saved;
  if (fragment) {
    const { settings, position, side } = parseFragment(fragment);
    return newStudy(newLine(settings, position), side);
  }
  const settings = parseSettings({ mode: 'campaign' });
  return newStudy(newLine(settings, emptyPosition(settings)));
}

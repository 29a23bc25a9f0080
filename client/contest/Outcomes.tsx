// What the host takes from a contest: the marks, the sources and a final.
import { strToU8, zipSync } from 'fflate';
import { Download, Presentation } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { randomSeed } from '../../shared/life/random.ts';
import { marksCsv } from '../../shared/referee/marks.ts';
import { t } from '../../shared/text/translate.ts';
import { download } from '../browser/download.ts';
import { setProjecting } from '../page/projector.tsx';
import { saveBotsReplay } from '../replay/replay-file.ts';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { sourceFileName } from './BotDialog.tsx';
import type { Marking } from './marking.ts';
import { csvNameOf, levelsOf } from './plan.ts';

async function zipOfSources(marking: Marking): Promise<BlobPart> {
  const files = new Map<string, [string, Uint8Array]>();
  for (const bot of marking.bots.value) {
    // Two names can come to the same file name, and most systems ignore case.
    let name = sourceFileName(bot);
    while (files.has(name.toLowerCase())) name = `_${name}`;
    files.set(name.toLowerCase(), [name, strToU8(await marking.sourceOf(bot))]);
  }
  // Unless a zip says that Unix made it, `unzip` reads its names as if from DOS.
  const fromUnix = { os: 3, attrs: 0o100644 * 2 ** 16 };
  return new Uint8Array(zipSync(Object.fromEntries(files.values()), fromUnix));
}

export function Outcomes({ marking }: { readonly marking: Marking }): JSX.Element {
  const [, navigate] = useLocation();
  const { attempt, busy, error } = useAttempt();
  const marks = marking.marks.value;
  const hasMarks = marks.some(({ games }) => games.length > 0);
  const isComplete = hasMarks && marking.unplayed.value.length === 0;

  const saveMarks = (): void =>
    download(
      'p2life-marks.csv',
      marksCsv(marks, levelsOf(marking.choices.value.terms).map(csvNameOf)),
    );
  /** The best two play a new game, which opens at its start so that nobody knows the winner. */
  const showFinal = async (): Promise<void> => {
    const [{ of: blue }, { of: orange }] = marks;
    const key = `${blue.id} ${orange.id} final`;
    const seed = randomSeed(Math.random);
    const isPlayed = await marking.play([
      { key, seed, players: { blue, orange }, pair: [blue, orange] },
    ]);
    const game = isPlayed && marking.played.value.get(key);
    if (!game) return;
    navigate('/replay?generation=0');
    saveBotsReplay(game.replay);
    setProjecting(true);
  };
  return (
    <div class="stack" aria-busy={busy}>
      <div class="toolbar">
        {hasMarks && (
          <button class={isComplete ? 'button primary' : 'button'} onClick={saveMarks}>
            <Download /> {t('Marks as CSV')}
          </button>
        )}
        <button
          class="button"
          onClick={() =>
            attempt(async () => download('p2life-bots.zip', await zipOfSources(marking)))
          }
        >
          <Download /> {t('Sources as zip')}
        </button>
        {isComplete && marks.length > 1 && (
          <button class="button" onClick={() => attempt(showFinal)}>
            <Presentation /> {t('Show the final')}
          </button>
        )}
      </div>
      <ErrorLine error={error} />
    </div>
  );
}

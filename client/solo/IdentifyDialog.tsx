import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { IdentifyProgress } from '../../shared/identify/identify.ts';
import { identificationMessages } from '../../shared/identify/sentences.ts';
import { joinSentences } from '../../shared/text/message.ts';
import { numberText } from '../../shared/text/quantities.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { toError } from '../ui/text.ts';
import { type SoloMessage, soloText } from './sentences.ts';
import type { DialogProps } from './session.ts';
import type { SelectedRegion } from './worker/protocol.ts';

export function IdentifyDialog({
  session,
  region,
  onClose,
}: DialogProps & { readonly region: SelectedRegion | null }): JSX.Element {
  const [answer, setAnswer] = useState<readonly (SoloMessage | Error)[] | null>(null);
  const [progress, setProgress] = useState<IdentifyProgress>({ generation: 0, share: 0 });
  const isSeeking = session.playback.mode.value.kind === 'seeking';
  useEffect(() => {
    if (isSeeking) return;
    let isWanted = true;
    const search = async (): Promise<void> => {
      await session.call((worker, page) => worker.beginIdentifying(page, region));
      while (isWanted) {
        const step = await session.call(async (worker) => await worker.identify());
        if (step.done) return setAnswer(identificationMessages(step.value));
        setProgress(step.value);
      }
    };
    search().catch((error: unknown) => setAnswer([toError(error)]));
    return () => (isWanted = false);
  }, [isSeeking]);
  return (
    <Dialog
      title={region ? t('Identify the selection') : t('Identify the pattern')}
      onClose={onClose}
    >
      <div class="stack">
        <p class="identification" role="status">
          {answer ? soloText(...answer) : tIn('a pattern', 'Running it…')}
        </p>
        {!answer && (
          <>
            <div class="row">
              <progress
                class="grow"
                aria-label={tIn('a progress bar', 'Progress')}
                value={progress.share}
              />
              <button class="button" onClick={onClose}>
                {t('Stop')}
              </button>
            </div>
            <p class="hint">
              {t('Generation {generation}', { generation: numberText(progress.generation) })}
            </p>
          </>
        )}
        <p class="hint">
          {joinSentences(
            t('It is run alone on an endless plane.'),
            !region && t('To identify one object of many, select it first.'),
          )}
        </p>
      </div>
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { IdentifyProgress } from '../../shared/identify/identify.ts';
import { identificationMessages } from '../../shared/identify/sentences.ts';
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
    <Dialog title={region ? 'Identify the selection' : 'Identify the pattern'} onClose={onClose}>
      <div class="stack">
        <p class="identification" role="status">
          {answer ? soloText(...answer) : 'Running it…'}
        </p>
        {!answer && (
          <>
            <div class="row">
              <progress class="grow" aria-label="Progress" value={progress.share} />
              <button class="button" onClick={onClose}>
                Stop
              </button>
            </div>
            <p class="hint">Generation {progress.generation.toLocaleString('en')}</p>
          </>
        )}
        <p class="hint">
          It is run alone on an endless plane.
          {!region && ' To identify one object of many, select it first.'}
        </p>
      </div>
    </Dialog>
  );
}

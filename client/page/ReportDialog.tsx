import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shownName } from '../../shared/players/shown-names.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { requestAsPlayer } from '../api/player.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { type ReportableName, reportableNames } from './reportable-names.ts';

export function ReportDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t('Report a name')} onClose={onClose}>
      <div class="stack">
        <p>{t('The site’s owner will see the name, but not who reported it.')}</p>
        {reportableNames.value.map((each) => (
          <ReportRow key={each.player + each.name} {...each} />
        ))}
      </div>
    </Dialog>
  );
}

function ReportRow({ player, name, room }: ReportableName): JSX.Element {
  const [isSent, setIsSent] = useState(false);
  const { attempt, busy, error } = useAttempt();
  const report = async (): Promise<void> => {
    await requestAsPlayer(`players/${player}/report`, { body: { room } });
    setIsSent(true);
  };
  return (
    <>
      <div class="row" role="group" aria-label={shownName(name)}>
        <strong class="grow">
          <bdi>{shownName(name)}</bdi>
        </strong>
        {/* The button stays, since the focus would be lost with it. */}
        <button class="button" aria-busy={busy} aria-live="polite" onClick={() => attempt(report)}>
          {isSent ? tIn('a rude name', 'Reported') : tIn('a rude name', 'Report')}
        </button>
      </div>
      <ErrorLine error={error} />
    </>
  );
}

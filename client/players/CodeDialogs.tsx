import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { spokenCode } from '../../shared/protocol/code.ts';
import { LINK_MS } from '../../shared/protocol/players.ts';
import { isRefusal } from '../../shared/text/refusal.ts';
import { t } from '../../shared/text/translate.ts';
import { requestAsPlayer } from '../api/player.ts';
import { useReachableRoot } from '../api/reachable-root.ts';
import { download } from '../browser/download.ts';
import { ScanOrType } from '../page/ScanOrType.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useAttempt } from '../ui/Form.tsx';
import { type PlayersMessage, playersText } from './sentences.ts';

interface Props {
  readonly code: string;
  readonly onClose: () => void;
}

/** `added` names the device that has used the code. */
export function CodeDialog({
  code,
  added,
  onClose,
}: Props & { readonly added?: string }): JSX.Element {
  const root = useReachableRoot();
  const [expired, setExpired] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(true), LINK_MS);
    return () => clearTimeout(timer);
  }, []);
  let status: PlayersMessage = { key: 'code-valid', minutes: LINK_MS / 60_000 };
  if (expired) status = { key: 'code-expired' };
  if (added) status = { key: 'device-added', device: added };
  return (
    <Dialog title={t('Add a device')} onClose={onClose}>
      <div class="stack">
        {/* The code goes in the fragment, which no server's log sees. */}
        {root && !added && !expired && (
          <ScanOrType root={root} link={`${root}link#${code}`} code={code} />
        )}
        <p role="status">{playersText(status)}</p>
      </div>
    </Dialog>
  );
}

export function RecoveryKeyDialog({ code, onClose }: Props): JSX.Element {
  const root = useReachableRoot();
  const { attempt, error } = useAttempt();
  const confirm = (): void =>
    attempt(() => requestAsPlayer('me/recovery-key/seen', { body: { code } }));
  useEffect(confirm, []);
  const note = [
    t('P2life recovery key: {key}', { key: spokenCode(code) }),
    t('Enter it at {address}', { address: `${root ?? ''}link` }),
    '',
  ].join('\n');
  return (
    <Dialog title={t('Your recovery key')} onClose={onClose}>
      <div class="stack">
        <p>
          {t(
            'It brings your player back on any device, so keep it as you would a password. It is shown only now.',
          )}
        </p>
        <strong class="code" data-testid="recovery-key">
          {spokenCode(code)}
        </strong>
        <CopyField label={t('Recovery key')} text={spokenCode(code)} />
        <button class="button" onClick={() => download('p2life-recovery-key.txt', note)}>
          <Download /> {t('Save it as a file')}
        </button>
        {error && (
          <div class="row" role="alert">
            <p class="error grow">
              {playersText(isRefusal(error, 'stale') ? error : { key: 'key-unconfirmed' })}
            </p>
            <button class="button" onClick={confirm}>
              {t('Try again')}
            </button>
          </div>
        )}
      </div>
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { makeRoomUrl } from '../../shared/protocol/address.ts';
import { spokenCode } from '../../shared/protocol/code.ts';
import type { View } from '../../shared/protocol/views.ts';
import { networkAddresses } from '../api.ts';
import { CopyField } from '../parts/CopyField.tsx';
import { QrCode } from '../parts/QrCode.tsx';
import { ROOT } from '../root.ts';

function isLocal(root: string): boolean {
  return /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(root).hostname);
}

/** The home page as another device can reach it, if it can; null while that is being asked. */
function useReachableRoot(): string | null {
  const [root, setRoot] = useState(isLocal(ROOT) ? null : ROOT);
  useEffect(() => {
    if (root !== null) return;
    void networkAddresses()
      .catch(() => [])
      .then((addresses) => {
        // Only the name changes: the port and prefix that work here may be a proxy's.
        const url = new URL(ROOT);
        if (addresses.length > 0) url.hostname = new URL(addresses[0]).hostname;
        setRoot(url.href);
      });
  }, [root]);
  return root;
}

export function Invite({ view: { id, code } }: { readonly view: View }): JSX.Element {
  const root = useReachableRoot();
  if (root === null) return <div class="invite" />;
  const link = makeRoomUrl({ root, id });
  return (
    <div class="invite stack">
      <CopyField label="Invite link" text={link} />
      <div class="invite-ways">
        <QrCode text={link} />
        {code ? (
          <p class="hint">
            Or open <b>{root.replace(/^https?:\/\/|\/$/g, '')}</b> and type
            <strong class="code" data-testid="code">
              {spokenCode(code)}
            </strong>
          </p>
        ) : (
          <p class="hint">The link keeps showing this match.</p>
        )}
      </div>
      {root !== ROOT && <p class="hint">It works for anyone on your network.</p>}
      {isLocal(root) && (
        <p class="hint">
          The server has no network address, so this link opens only on this computer.
        </p>
      )}
    </div>
  );
}

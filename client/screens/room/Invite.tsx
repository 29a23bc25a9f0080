import type { JSX } from 'preact';
import { makeRoomUrl } from '../../../shared/protocol/address.ts';
import type { View } from '../../../shared/protocol/views.ts';
import { isLocal, useReachableRoot } from '../../browser/reachable-root.ts';
import { ROOT } from '../../browser/root.ts';
import { CodeToScan } from '../../page/CodeToScan.tsx';
import { CopyField } from '../../ui/CopyField.tsx';

export function Invite({ view: { id, code } }: { readonly view: View }): JSX.Element {
  const root = useReachableRoot();
  if (root === null) return <div class="invite" />;
  const link = makeRoomUrl({ root, id });
  return (
    <div class="invite stack">
      <CopyField label="Invite link" text={link} />
      <CodeToScan root={root} link={link} code={code} />
      {root !== ROOT && <p class="hint">It works for anyone on your network.</p>}
      {isLocal(root) && (
        <p class="hint">
          The server has no network address, so this link opens only on this computer.
        </p>
      )}
    </div>
  );
}

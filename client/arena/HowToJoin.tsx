import type { JSX } from 'preact';
import { makeArenaUrl } from '../../shared/protocol/address.ts';
import type { ArenaView } from '../../shared/protocol/arenas.ts';
import { t } from '../../shared/text/translate.ts';
import { isLocal, useReachableRoot } from '../api/reachable-root.ts';
import { ScanOrType } from '../page/ScanOrType.tsx';
import { CopyField } from '../ui/CopyField.tsx';

export function HowToJoin({
  view: { id, code, open },
}: {
  readonly view: ArenaView;
}): JSX.Element | null {
  const root = useReachableRoot();
  if (root === null) return null;
  if (!open) return <p class="card">{t('The door is closed to new players.')}</p>;
  const link = makeArenaUrl({ root, id });
  return (
    <section class="card how-to-join" aria-label={t('How to join')}>
      <h2>{t('Scan to join')}</h2>
      <ScanOrType root={root} link={link} code={code} />
      {isLocal(root) && (
        <p class="hint">
          {t('The server has no network address, so this opens only on this computer.')}
        </p>
      )}
      <div class="stack off-projector">
        <CopyField label={t('The arena’s link')} text={link} />
      </div>
    </section>
  );
}

import type { JSX } from 'preact';
import { t } from '../../shared/text/translate.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { activeGroups } from '../ui/shortcuts.ts';

/** With more keys than this, only the first and last are shown. */
const MAX_KEYS = 4;

function Keys({ keys }: { readonly keys: readonly string[] }): JSX.Element {
  if (keys.length <= MAX_KEYS)
    return (
      <dd>
        {keys.map((key) => (
          <kbd key={key}>{key}</kbd>
        ))}
      </dd>
    );
  return (
    <dd>
      <kbd>{keys[0]}</kbd>…<kbd>{keys.at(-1)}</kbd>
    </dd>
  );
}

export function ShortcutsDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const groups = [...activeGroups];
  const titles = [...new Set(groups.map(({ title }) => title))];
  return (
    <Dialog title={t('Keyboard shortcuts')} wide={titles.length > 1} onClose={onClose}>
      <div class="shortcuts">
        {titles.map((title) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {groups
                .flatMap((group) => (group.title === title ? group.shortcuts : []))
                .map(([description, keys]) => (
                  <div key={description}>
                    <dt>{description}</dt>
                    <Keys keys={keys} />
                  </div>
                ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

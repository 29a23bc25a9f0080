import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../shared/text/translate.ts';
import { tokenLifetime } from '../api/identity.ts';

/**
 * Warns that a seat can be lost, if this browser blocks storage. It is shown wherever a seat can be
 * taken.
 */
export function StorageWarning(): JSX.Element | null {
  const lifetime = useMemo(tokenLifetime, []);
  if (lifetime === 'permanent') return null;
  return (
    <p class={lifetime === 'page' ? 'error' : 'hint'}>
      {lifetime === 'page'
        ? t('This browser blocks storage, so you lose your seat if you reload or close this page.')
        : t('This browser blocks storage, so you lose your seat if you close this tab.')}
    </p>
  );
}

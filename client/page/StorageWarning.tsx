import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { tokenLifetime } from '../api/identity.ts';

/** For wherever a seat can be taken: says what would lose it, in a browser that stores too little. */
export function StorageWarning(): JSX.Element | null {
  const lifetime = useMemo(tokenLifetime, []);
  if (lifetime === 'browser') return null;
  return (
    <p class={lifetime === 'page' ? 'error' : 'hint'}>
      {lifetime === 'page'
        ? 'This browser blocks storage, so you lose your seat if you reload or close this page.'
        : 'This browser blocks storage, so you lose your seat if you close this tab.'}
    </p>
  );
}

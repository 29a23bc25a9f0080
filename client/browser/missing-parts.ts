// What happens when some of the page's code cannot be fetched. A browser may remember a failed
// `import()` for as long as the page lives, so only a reload is sure to try it again.
import { signal } from '@preact/signals';
import { LANGUAGE } from '../../shared/text/language.ts';
import { t } from '../../shared/text/translate.ts';
import { textFrom } from '../ui/text.ts';
import { ROOT } from './root.ts';

const TIMEOUT_MS = 5000;

export const missingPartText = textFrom({
  'part-missing': t('Part of the page could not be loaded. Check your connection.'),
  'then-reload': t('Then reload the page.'),
});

/** Set while the app shows its banner about a missing part. */
export const isPartMissing = signal(false);

/** Gives the error of any failed `import()` plain words, wherever it is caught and shown. */
export function explainFailedImports(): void {
  addEventListener('vite:preloadError', ({ payload }) => {
    Object.assign(payload, {
      explain: () => missingPartText({ key: 'part-missing' }, { key: 'then-reload' }),
    });
  });
}

/** The page's HTML as it is served now; null if the server cannot be reached. */
function fetchPage(): Promise<string | null> {
  return fetch(`${ROOT}?lang=${LANGUAGE}`, {
    cache: 'no-store',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
}

export async function isServerReachable(): Promise<boolean> {
  return (await fetchPage()) !== null;
}

/** Reloads the page, unless that would only replace it with the browser's own error page. */
export async function reloadIfReachable(): Promise<void> {
  if (await isServerReachable()) location.reload();
}

/** Whether the server now serves a different build from the one that is running. */
export async function isUpgraded(): Promise<boolean> {
  const ours = document.querySelector('script[type=module][src]')?.getAttribute('src');
  const page = await fetchPage();
  return Boolean(ours && page !== null && !page.includes(ours));
}

/**
 * Call this when a chunk of code fails to load. After an upgrade the chunk is gone, so this reloads
 * the page and never resolves. Otherwise it resolves.
 */
export async function reloadIfUpgraded(): Promise<void> {
  if (!(await isUpgraded())) return;
  location.reload();
  await new Promise(() => undefined);
}

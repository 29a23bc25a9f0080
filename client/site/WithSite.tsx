import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Site } from '../../shared/protocol/site.ts';
import { t } from '../../shared/text/translate.ts';
import { refreshSite, site } from '../api/site.ts';
import { MessagePage } from '../page/MessagePage.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';

/** Shows a screen once the server has said what this site is. */
export function WithSite({
  screen: Screen,
}: {
  readonly screen: ComponentType<{ site: Site }>;
}): JSX.Element {
  const { attempt, error } = useAttempt();
  const load = (): void => attempt(refreshSite);
  useEffect(load, []);
  if (site.value) return <Screen site={site.value} />;
  return (
    <MessagePage quiet title={error ? t('This page cannot be shown') : t('Loading…')}>
      <ErrorLine error={error} />
      {error && (
        <button class="button primary" onClick={load}>
          {t('Try again')}
        </button>
      )}
    </MessagePage>
  );
}

import type { JSX } from 'preact';
import { t } from '../../shared/text/translate.ts';
import { ErrorLine } from '../ui/Form.tsx';
import type { Pages } from './use-pages.ts';

/** The "Show more" button and the error line of a paginated list. */
export function ShowMore({
  list: { more, busy, error },
}: {
  readonly list: Pages<unknown>;
}): JSX.Element {
  return (
    <>
      <ErrorLine error={error} />
      {more && (
        <button class="button" aria-busy={busy} onClick={more}>
          {error ? t('Try again') : t('Show more')}
        </button>
      )}
    </>
  );
}

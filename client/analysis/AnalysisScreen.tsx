import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { t } from '../../shared/text/translate.ts';
import { fetchWorker } from '../match/analysis.ts';
import { MessagePage } from '../page/MessagePage.tsx';
import { useTitle } from '../page/title.ts';
import { ErrorLine } from '../ui/Form.tsx';
import { useWindowEvent } from '../ui/hooks.ts';
import { toError } from '../ui/text.ts';
import { AnalysisBoard } from './AnalysisBoard.tsx';
import { loadStudy } from './saved-study.ts';

export function AnalysisScreen(): JSX.Element {
  // The board keeps the address up to date without an event, so only another link counts here.
  const [visits, setVisits] = useState(0);
  const reopen = (): void => setVisits(visits + 1);
  useWindowEvent('hashchange', reopen);
  const opened = useMemo(() => {
    try {
      return loadStudy(location.hash);
    } catch (error) {
      return toError(error);
    }
  }, [visits]);
  useEffect(fetchWorker, []);
  useTitle(t('Analysis board'));
  if (!(opened instanceof Error)) return <AnalysisBoard key={visits} opened={opened} />;
  return (
    <MessagePage title={t('This link cannot be opened')}>
      <ErrorLine error={opened} />
      <Link href="/analysis" class="button primary" onClick={reopen}>
        {t('Go to the analysis board')}
      </Link>
    </MessagePage>
  );
}

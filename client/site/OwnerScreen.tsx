import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LONGEST_NOTICE, type OwnerOverview, type Site } from '../../shared/protocol/site.ts';
import { numberText } from '../../shared/text/quantities.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { refreshSite } from '../api/site.ts';
import { TextPage } from '../page/TextPage.tsx';
import { ErrorLine, Form, useAttempt } from '../ui/Form.tsx';
import { useInterval } from '../ui/hooks.ts';
import { lock, overview, refreshOverview, requestAsOwner, unlock } from './owner.ts';
import { FindPlayers, Reports } from './OwnerPlayers.tsx';
import { WithSite } from './WithSite.tsx';

const REFRESH_MS = 5000;

export function OwnerScreen(): JSX.Element {
  return <WithSite screen={Owner} />;
}

function Owner({ site }: { readonly site: Site }): JSX.Element {
  if (!site.hasOwnerPage) {
    return (
      <TextPage title={t('The owner’s page is off')} narrow>
        <p>{t('To turn it on, start the server with a long secret in P2LIFE_OWNER_SECRET.')}</p>
      </TextPage>
    );
  }
  const latest = overview.value;
  return (
    <TextPage title={t('Owner')} narrow>
      {latest ? (
        <>
          <Figures {...latest} />
          {latest.stored && <Reports reports={latest.stored.reports} />}
          <FindPlayers />
          <NoticeCard notice={site.notice} />
          <button class="button" onClick={lock}>
            {t('Lock this page')}
          </button>
        </>
      ) : (
        <SecretForm />
      )}
    </TextPage>
  );
}

/** The field has no name, so that no form could ever put the secret in a URL. */
function SecretForm(): JSX.Element {
  const [typed, setTyped] = useState('');
  return (
    <section class="card" aria-label={tIn('the owner’s page', 'Unlock')}>
      <Form action={tIn('the owner’s page', 'Unlock')} onSubmit={() => unlock(typed)}>
        <label class="field">
          {t('The owner’s secret')}
          <input
            type="password"
            autocomplete="current-password"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
      </Form>
    </section>
  );
}

/** The server names PostgreSQL and Redis, but describes its SQLite file in English. */
function healthText(store: string, ms: number): string {
  return store === 'The database'
    ? t('The database is working, and answered in {ms} ms.', { ms })
    : t('{store} is working, and answered in {ms} ms.', { store, ms });
}

function Figures({ online, servers, store, stored, fault }: OwnerOverview): JSX.Element {
  const { attempt, error } = useAttempt();
  const ticks = useInterval(REFRESH_MS);
  useEffect(() => attempt(refreshOverview), [ticks]);
  const figures = [
    [t('Online'), online],
    [tIn('a count of rooms', 'Open rooms'), stored?.openRooms],
    [t('Finished matches'), stored?.finishedRooms],
    [t('Servers'), servers],
  ] as const;
  return (
    <section class="card" aria-label={tIn('statistics', 'Figures')}>
      <dl class="figures">
        {figures.map(([label, value], at) => (
          <div key={at}>
            <dt>{label}</dt>
            <dd>{value === undefined ? '?' : numberText(value)}</dd>
          </div>
        ))}
      </dl>
      {error ? (
        <ErrorLine error={error} />
      ) : (
        <p class={stored ? 'hint' : 'error'}>
          {stored ? healthText(store, stored.answerMs) : fault}
        </p>
      )}
      {stored && stored.damaged > 0 && (
        <p class="error">{t('Damaged records: {damaged}. The server’s log names each.', stored)}</p>
      )}
    </section>
  );
}

function NoticeCard({ notice }: { readonly notice: string | null }): JSX.Element {
  const [typed, setTyped] = useState(notice ?? '');
  const { attempt, busy, error } = useAttempt();
  const save = (text: string): void =>
    attempt(async () => {
      await requestAsOwner('notice', { notice: text });
      setTyped(text);
      await refreshSite();
    });
  const submit = (event: Event): void => {
    event.preventDefault();
    save(typed);
  };
  return (
    <form class="card" aria-label={t('Notice')} aria-busy={busy} onSubmit={submit}>
      <h2>{t('Notice')}</h2>
      <input
        aria-label={t('The notice')}
        maxLength={LONGEST_NOTICE}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <div class="row">
        <button class="button">{tIn('a notice', 'Show')}</button>
        {notice && (
          <button type="button" class="button" onClick={() => save('')}>
            {t('Take down')}
          </button>
        )}
      </div>
      <ErrorLine error={error} />
      <p class="hint">{t('Every page shows it within half a minute, until you take it down.')}</p>
    </form>
  );
}

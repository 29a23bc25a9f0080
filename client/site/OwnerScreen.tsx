import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LONGEST_NOTICE, type OwnerOverview, type Site } from '../../shared/protocol/site.ts';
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
      <TextPage title="The owner’s page is off" narrow>
        <p>To turn it on, start the server with a long secret in P2LIFE_OWNER_SECRET.</p>
      </TextPage>
    );
  }
  const latest = overview.value;
  return (
    <TextPage title="Owner" narrow>
      {latest ? (
        <>
          <Figures {...latest} />
          {latest.stored && <Reports reports={latest.stored.reports} />}
          <FindPlayers />
          <NoticeCard notice={site.notice} />
          <button class="button" onClick={lock}>
            Lock this page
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
    <section class="card" aria-label="Unlock">
      <Form action="Unlock" onSubmit={() => unlock(typed)}>
        <label class="field">
          The owner’s secret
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

function Figures({ online, servers, store, stored, fault }: OwnerOverview): JSX.Element {
  const { attempt, error } = useAttempt();
  const ticks = useInterval(REFRESH_MS);
  useEffect(() => attempt(refreshOverview), [ticks]);
  const figures = {
    Online: online,
    'Open rooms': stored?.openRooms,
    'Finished matches': stored?.finishedRooms,
    Servers: servers,
  };
  return (
    <section class="card" aria-label="Figures">
      <dl class="figures">
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value?.toLocaleString() ?? '?'}</dd>
          </div>
        ))}
      </dl>
      {error ? (
        <ErrorLine error={error} />
      ) : (
        <p class={stored ? 'hint' : 'error'}>
          {stored ? `${store} is working, and answered in ${stored.answerMs} ms.` : fault}
        </p>
      )}
      {stored && stored.damaged > 0 && (
        <p class="error">Damaged records: {stored.damaged}. The server’s log names each.</p>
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
    <form class="card" aria-label="Notice" aria-busy={busy} onSubmit={submit}>
      <h2>Notice</h2>
      <div class="row">
        <input
          class="grow"
          aria-label="The notice"
          maxLength={LONGEST_NOTICE}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button class="button">Show</button>
        {notice && (
          <button type="button" class="button" onClick={() => save('')}>
            Take down
          </button>
        )}
      </div>
      <ErrorLine error={error} />
      <p class="hint">
        {notice
          ? `Showing now: “${notice}”`
          : 'Every page shows it within half a minute, until you take it down.'}
      </p>
    </form>
  );
}

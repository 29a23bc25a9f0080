import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import type { Licence, Site } from '../../shared/protocol/site.ts';
import { joinSentences } from '../../shared/text/message.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { player } from '../api/player.ts';
import { ROOT } from '../browser/root.ts';
import { TextPage } from '../page/TextPage.tsx';
import { tRich } from '../ui/text.ts';
import { WithSite } from './WithSite.tsx';
import { storedThings } from './stored-things.ts';

export function AboutScreen(): JSX.Element {
  return <WithSite screen={About} />;
}

function About({ site }: { readonly site: Site }): JSX.Element {
  const { name, about, contact, keepDays, hasOwnerPage } = site;
  return (
    <TextPage title={name === null ? t('About this site') : t('About {name}', { name })} narrow>
      {about && <p class="owners-text">{about}</p>}
      {contact && (
        <p class="contact">
          {tRich('Contact: {contact}', { contact: <Contact text={contact} /> })}
        </p>
      )}
      <p>
        {joinSentences(
          t(
            'This site runs P2life, the Game of Life for two. It has no sign-up, advertising or tracking, and its pages load nothing from other sites.',
          ),
          hasOwnerPage && t('To report a rude name, open the menu in that room or profile.'),
        )}
      </p>
      <h2>{t('What is stored')}</h2>
      {storedThings(keepDays).map(({ title, what, seenBy, kept }, at) => (
        <section key={at} class="card" aria-label={title}>
          <h3>{title}</h3>
          <p>{what}</p>
          <dl class="terms">
            <dt>{t('Seen by')}</dt>
            <dd>{seenBy}</dd>
            <dt>{tIn('how long data is stored', 'Kept')}</dt>
            <dd>{kept}</dd>
          </dl>
        </section>
      ))}
      <p>
        {t(
          'The site’s owner can read all that is stored, and their backups may keep it for longer. Unused players, bots’ matches and empty arenas from before version 0.3 are not removed for being unused.',
        )}
      </p>
      <p>
        {t(
          'Your network address is held in memory for up to an hour, or while you are connected, to limit requests. P2life does not log it, though the owner’s proxy or provider may.',
        )}
      </p>
      <p>
        {t(
          'Your browser keeps your token, in its storage and in a cookie, and your settings, drawings, bots and offline matches. If you choose a language, a second cookie holds it. The browser also has a copy of your progress, and of the site’s own files.',
        )}
      </p>
      {player.value && (
        <Link href="/me" class="button">
          {t('Download or delete your data')}
        </Link>
      )}
      <h2>{t('Licences')}</h2>
      <Licences />
    </TextPage>
  );
}

/** Only a web or an e-mail address becomes a link. */
function Contact({ text }: { readonly text: string }): JSX.Element {
  if (/^https?:\/\/\S+$/.test(text)) return <a href={text}>{text}</a>;
  return /^[^\s@:]+@[^\s@]+$/.test(text) ? (
    <a href={`mailto:${text}`}>{text}</a>
  ) : (
    <bdi>{text}</bdi>
  );
}

function Licences(): JSX.Element {
  const [licences, setLicences] = useState<readonly Licence[]>([]);
  useEffect(() => {
    // If the list cannot be had, the link to the notices still stands.
    fetch(`${ROOT}licences.json`)
      .then((response) => response.json())
      .then(setLicences, () => undefined);
  }, []);
  const namesUnder = (kind: string): string[] =>
    licences.filter(({ licence }) => licence === kind).map(({ name }) => name);
  return (
    <section class="card" aria-label={t('Licences')}>
      <p>{t('P2life is free software, and holds these libraries.')}</p>
      <dl class="terms" translate={false}>
        {[...new Set(licences.map(({ licence }) => licence))].map((kind) => (
          <>
            <dt>{kind}</dt>
            <dd>{namesUnder(kind).join(', ')}</dd>
          </>
        ))}
      </dl>
      <a href={`${ROOT}licences.txt`} class="button">
        {t('Read the notices')}
      </a>
    </section>
  );
}

import type { JSX } from 'preact';
import { t } from '../../shared/text/translate.ts';
import { soloText } from './sentences.ts';
import type { SoloSession } from './session.ts';

/** A file can have thousands of lines of comment. Its export keeps them all. */
const MOST_LINES = 300;

/** The name, author and comments of the file that the drawing came from. */
export function Notes({ session }: { readonly session: SoloSession }): JSX.Element | null {
  const { notes, savedAt } = session.origin.value;
  const { name, author, comments = [] } = notes ?? {};
  const text = comments.slice(0, MOST_LINES).join('\n').trim();
  if (!author && !text && !savedAt) return null;
  return (
    <section class="card pattern-notes" aria-label={t('About this pattern')}>
      <h2>
        <bdi>{name ?? session.name.value}</bdi>
      </h2>
      {author && (
        <p>
          <bdi>{author}</bdi>
        </p>
      )}
      {savedAt ? <p class="hint">{soloText({ key: 'saved-at', generation: savedAt })}</p> : null}
      {text && (
        <p class="hint comments" tabIndex={0}>
          {text}
        </p>
      )}
    </section>
  );
}

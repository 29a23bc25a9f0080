import type { JSX } from 'preact';
import { t } from '../../shared/text/translate.ts';
import { matchText } from './sentences.ts';
import { arenaTermsInBrief, otherUnusualTerms, termsInBrief, termsInFull } from './status.ts';
import type { MatchTerms } from './terms.ts';

export function MatchFacts({ terms }: { readonly terms: MatchTerms }): JSX.Element {
  return (
    <section class="card hide-if-cramped">
      <h2>{t('This match')}</h2>
      <p class="hint">{matchText(...termsInFull(terms))}</p>
    </section>
  );
}

/** What someone should know before they sit down in a room, or join an arena. */
export function BriefTerms({
  terms,
  isArena,
}: {
  readonly terms: MatchTerms;
  readonly isArena?: boolean;
}): JSX.Element {
  const others = otherUnusualTerms(terms).map((label) => matchText(label));
  return (
    <div class="hint">
      <p>{matchText(...(isArena ? arenaTermsInBrief(terms) : termsInBrief(terms)))}</p>
      {others.length > 0 && <b class="unusual-terms">{others.join(' · ')}</b>}
    </div>
  );
}

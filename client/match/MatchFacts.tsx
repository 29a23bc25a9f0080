import type { JSX } from 'preact';
import { matchText } from './sentences.ts';
import { type MatchTerms, termsInFull } from './status.ts';

export function MatchFacts({ terms }: { readonly terms: MatchTerms }): JSX.Element {
  return (
    <section class="card hide-if-cramped">
      <h2>This match</h2>
      <p class="hint">{matchText(...termsInFull(terms))}</p>
    </section>
  );
}

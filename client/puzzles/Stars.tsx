import { Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../shared/text/translate.ts';

export function Stars({ count }: { readonly count: number }): JSX.Element {
  const label = t('{count, plural, one {# of 3 stars} other {# of 3 stars}}', { count });
  return (
    <span class="stars" role="img" aria-label={label}>
      {[1, 2, 3].map((star) => (
        <Star key={star} class={star <= count ? 'earned' : undefined} />
      ))}
    </span>
  );
}

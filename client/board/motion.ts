const reduced = matchMedia('(prefers-reduced-motion: reduce)');

export function wantsCalm(): boolean {
  return reduced.matches;
}

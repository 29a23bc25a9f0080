import type { JSX } from 'preact';
import type { Side } from '../../shared/life/board.ts';

/** A side's cell, as it looks on the board. */
export function Swatch({ side }: { readonly side: Side }): JSX.Element {
  return <span class={`swatch ${side}`} role="img" aria-label={side} />;
}

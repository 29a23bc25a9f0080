import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { heldSeats, player } from '../../browser/player.ts';
import { Progress } from './Progress.tsx';
import { YourSeats } from './YourSeats.tsx';

/** What a returning player sees first. `onKnown` is told once it has its full height. */
export function OwnPart({ onKnown }: { readonly onKnown: () => void }): JSX.Element | null {
  const me = player.value;
  const isKnown = heldSeats.value !== null;
  useLayoutEffect(() => {
    if (isKnown) onKnown();
  }, [isKnown]);
  if (!me) return null;
  return (
    <>
      <YourSeats />
      <Progress me={me} />
    </>
  );
}

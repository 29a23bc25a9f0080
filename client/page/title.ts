import { useLayoutEffect } from 'preact/hooks';
import { ownSeats } from '../api/player.ts';

/** Names the tab for as long as the component lives. The number of other rooms that need the player leads. */
export function useTitle(title: string | null): void {
  const count = (ownSeats.value ?? []).filter(
    ({ id, needsYou }) => needsYou && !location.pathname.endsWith(`/r/${id}`),
  ).length;
  useLayoutEffect(() => {
    const parts = [count > 0 && `(${count}) Your move`, title, 'P2life'];
    document.title = parts.filter(Boolean).join(' · ');
    return () => (document.title = 'P2life');
  }, [title, count]);
}

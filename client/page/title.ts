import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../shared/text/translate.ts';
import { ownSeats } from '../api/player.ts';

/**
 * Sets the tab's title while the component is mounted. It starts with the number of other rooms
 * where it is the player's move.
 */
export function useTitle(title: string | null): void {
  const count = (ownSeats.value ?? []).filter(
    ({ id, needsYou }) => needsYou && !location.pathname.endsWith(`/r/${id}`),
  ).length;
  useLayoutEffect(() => {
    const parts = [count > 0 && t('({count}) Your move', { count }), title, 'P2life'];
    document.title = parts.filter(Boolean).join(' · ');
    return () => (document.title = 'P2life');
  }, [title, count]);
}

// A browser restores the place on Back only if the page is already that long, which a list that
// must be fetched again is not.
import * as z from 'zod/mini';
import { HISTORY_STATE, storedIn } from './storage.ts';

const place = storedIn(HISTORY_STATE, 'scroll', z.number());

/** To be called just before the page leaves this entry of the tab's history. */
export function rememberScroll(): void {
  place.write(scrollY);
}

export function restoreScroll(): void {
  const top = place.read();
  if (top) scrollTo(0, top);
}

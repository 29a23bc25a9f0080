// States of the browser that can change while the page is open.
import { type ReadonlySignal, signal } from '@preact/signals';

function watch(target: EventTarget, event: string, read: () => boolean): ReadonlySignal<boolean> {
  const state = signal(read());
  target.addEventListener(event, () => (state.value = read()));
  return state;
}

const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');

export const prefersReducedMotion = watch(motionQuery, 'change', () => motionQuery.matches);

export const isTabVisible = watch(document, 'visibilitychange', () => !document.hidden);

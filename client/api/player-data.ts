// Keeps what this browser holds for its player in step with the server. A first visit does not load it.
import { computed, effect } from '@preact/signals';
import { boundedProgress, type Progress } from '../../shared/protocol/progress.ts';
import { isTabVisible } from '../browser/environment.ts';
import { addProgress, forgetProgress, progress } from '../browser/progress.ts';
import { forgetNotifications, renewSubscription } from './notifications.ts';
import { player, requestAsPlayer, wasForgotten } from './player.ts';

const RETRY_MS = 15_000;

const playerId = computed(() => player.value?.id);

/** Exchanges progress until that succeeds, or the function returned is called. */
function exchange(own: Progress): () => void {
  let isWanted = true;
  const send = (): void =>
    void (
      isWanted &&
      requestAsPlayer<Progress>('me/progress', { body: boundedProgress(own) }).then(
        (merged) => isWanted && addProgress(merged),
        () => setTimeout(send, RETRY_MS),
      )
    );
  send();
  return () => (isWanted = false);
}

// The next person at this browser must not inherit these.
effect(() => {
  if (!wasForgotten.value) return;
  forgetProgress();
  forgetNotifications();
  wasForgotten.value = false;
});

// It runs again after each change here, and on coming back to the tab, as another device may have made one.
effect(() => (playerId.value && isTabVisible.value ? exchange(progress.value) : undefined));

// The browser may have changed its subscription. If this fails, the next visit tries again.
effect(() => void (playerId.value && renewSubscription().catch(() => undefined)));

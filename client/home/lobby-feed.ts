import { effect, signal } from '@preact/signals';
import { type FeaturedBoard, type LobbyRoom, watchLobby } from '../../shared/protocol/lobby.ts';
import { isTabVisible } from '../browser/environment.ts';
import { ROOT } from '../browser/root.ts';

/** The lobby's rooms and its featured match. It is subscribed only while the tab is visible. */
export class LobbyFeed {
  /** Null while the server cannot be reached. */
  readonly rooms = signal<readonly LobbyRoom[] | null>([]);
  readonly featured = signal<FeaturedBoard | null>(null);
  readonly close = effect(() =>
    isTabVisible.value
      ? watchLobby(
          ROOT,
          (rooms) => (this.rooms.value = rooms),
          (board) => (this.featured.value = board),
        )
      : undefined,
  );
}

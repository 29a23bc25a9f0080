import { signal } from '@preact/signals';
import { type FeaturedBoard, type LobbyRoom, watchLobby } from '../../shared/protocol/lobby.ts';
import { ROOT } from '../browser/root.ts';

/** The public rooms and the best of their matches, followed while the tab is in view. */
export class LobbyFeed {
  /** Null while the server is away. */
  readonly rooms = signal<readonly LobbyRoom[] | null>([]);
  readonly featured = signal<FeaturedBoard | null>(null);
  private stop: (() => void) | null = null;

  constructor() {
    document.addEventListener('visibilitychange', this.follow);
    this.follow();
  }

  close(): void {
    document.removeEventListener('visibilitychange', this.follow);
    this.stop?.();
  }

  private readonly follow = (): void => {
    this.stop?.();
    this.stop = document.hidden
      ? null
      : watchLobby(
          ROOT,
          (rooms) => (this.rooms.value = rooms),
          (board) => (this.featured.value = board),
        );
  };
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../shared/text/translate.ts';
import { player } from '../api/player.ts';
import { worksOffline } from '../browser/app.ts';
import { lazyComponent } from '../browser/lazy-loading.tsx';
import { hasOfflineMatches } from '../offline/ids.ts';
import { Header } from '../page/Header.tsx';
import { useProjecting } from '../page/projector.tsx';
import { useTitle } from '../page/title.ts';
import { useClosable, useIsSlow } from '../ui/hooks.ts';
import { FeaturedMatch } from './FeaturedMatch.tsx';
import { legacyMatches } from './legacy-matches.ts';
import { Lobby } from './Lobby.tsx';
import { LobbyFeed } from './lobby-feed.ts';
import { homeText } from './sentences.ts';
import { StartMenu } from './StartMenu.tsx';
import { Activities } from './Tiles.tsx';

const forPlayers = (): Promise<typeof import('./for-players.ts')> => import('./for-players.ts');
const PlayerOverview = lazyComponent(async () => (await forPlayers()).PlayerOverview);
const Opponents = lazyComponent(async () => (await forPlayers()).Opponents);
const OfflineMatches = lazyComponent(
  async () => (await import('./OfflineMatches.tsx')).OfflineMatches,
);
const RecentMatches = lazyComponent(async () => (await forPlayers()).RecentMatches);

export function HomeScreen(): JSX.Element {
  useProjecting(false);
  useTitle(null);
  const feed = useClosable(() => new LobbyFeed());
  const me = player.value;
  // The player's overview goes on top, so the page stays hidden briefly until it loads, to avoid a
  // layout shift.
  const [awaitsOverview, setAwaitsOverview] = useState(me !== null);
  const isOffline = feed.rooms.value === null;
  const isSlow = useIsSlow(awaitsOverview) || isOffline;
  return (
    <>
      <Header />
      <main class={me !== null && awaitsOverview && !isSlow ? 'home awaiting' : 'home'}>
        <h1 class={me === null ? undefined : 'unseen'}>
          {t(
            'The Game of Life for two. Place your cells in secret, and watch them fight for the board.',
          )}
        </h1>
        {isOffline && (
          <p class="card hint" role="status">
            {homeText(
              { key: 'no-server' },
              ...(worksOffline() ? [{ key: 'works-offline' } as const] : []),
            )}
          </p>
        )}
        {me !== null && <PlayerOverview onLoaded={() => setAwaitsOverview(false)} />}
        <FeaturedMatch feed={feed} />
        <div class="beside-board">
          <StartMenu />
          {me && <Opponents key={me.id} />}
          <Activities />
        </div>
        <div class="lists">
          <Lobby feed={feed} />
          {hasOfflineMatches() && <OfflineMatches />}
          {(me || legacyMatches().length > 0) && <RecentMatches />}
        </div>
      </main>
    </>
  );
}

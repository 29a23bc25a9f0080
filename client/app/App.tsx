import type { ComponentType, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type AroundNavHandler, Route, Router, Switch, useLocation } from 'wouter-preact';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { t } from '../../shared/text/translate.ts';
import { joinedArena } from '../api/joined-arena.ts';
import { player, usePlayerFeed, wasForgotten, wasRemoved } from '../api/player.ts';
import { lazyComponent, preload, useLazy } from '../browser/lazy-loading.tsx';
import {
  isPartMissing,
  isUpgraded,
  missingPartText,
  reloadIfReachable,
} from '../browser/missing-parts.ts';
import { ROOT } from '../browser/root.ts';
import { rememberScroll } from '../browser/scroll.ts';
import { HomeScreen } from '../home/HomeScreen.tsx';
import { ErrorPage, MessagePage } from '../page/MessagePage.tsx';
import { type PageMessage, pageText } from '../page/sentences.ts';
import { Banner, Banners } from '../ui/Banner.tsx';

/** A screen whose code is fetched when it is first shown. */
function lazyScreen(load: () => Promise<ComponentType>): () => JSX.Element {
  return function LazyScreen(): JSX.Element {
    const Screen = useLazy(load);
    if (Screen === 'loading') return <MessagePage quiet title={t('Loading…')} />;
    if (Screen !== 'failed') return <Screen />;
    return (
      <MessagePage quiet title={missingPartText({ key: 'part-missing' })}>
        <button class="button primary" onClick={() => void reloadIfReachable()}>
          {t('Try again')}
        </button>
      </MessagePage>
    );
  };
}

/** A lazy screen that needs the engine. Without WebAssembly it shows the message `whyNot`. */
function engineScreen(
  whyNot: Extract<PageMessage['key'], `${string}-needs-engine`>,
  load: () => Promise<ComponentType>,
): () => JSX.Element {
  const Screen = lazyScreen(load);
  return () =>
    canRunEngine() ? (
      <Screen />
    ) : (
      <ErrorPage
        title={t('WebAssembly is missing')}
        reason={pageText({ key: whyNot }, { key: 'matches-need-no-engine' })}
      />
    );
}

const loadRoom = async (): Promise<ComponentType> =>
  (await import('../room/RoomScreen.tsx')).RoomScreen;

const Room = lazyScreen(loadRoom);
const Arena = lazyScreen(async () => (await import('../arena/ArenaScreen.tsx')).ArenaScreen);
const ArenaCall = lazyComponent(async () => (await import('../arena/ArenaCall.tsx')).ArenaCall);
const Players = lazyScreen(
  async () => (await import('../players/PlayerScreens.tsx')).PlayerScreens,
);
const About = lazyScreen(async () => (await import('../site/AboutScreen.tsx')).AboutScreen);
const Owner = lazyScreen(async () => (await import('../site/OwnerScreen.tsx')).OwnerScreen);
const Solo = engineScreen(
  'solo-needs-engine',
  async () => (await import('../solo/SoloScreen.tsx')).SoloScreen,
);
const Replay = engineScreen(
  'replay-needs-engine',
  async () => (await import('../replay/ReplayScreen.tsx')).ReplayScreen,
);
const Review = engineScreen(
  'review-needs-engine',
  async () => (await import('../review/ReviewScreen.tsx')).ReviewScreen,
);
const Analysis = engineScreen(
  'analysis-needs-engine',
  async () => (await import('../analysis/AnalysisScreen.tsx')).AnalysisScreen,
);
const Puzzles = engineScreen(
  'puzzle-needs-engine',
  async () => (await import('../puzzles/PuzzlesScreen.tsx')).PuzzlesScreen,
);
const Drill = engineScreen(
  'drill-needs-engine',
  async () => (await import('../drill/DrillScreen.tsx')).DrillScreen,
);

const Lab = engineScreen(
  'bots-needs-engine',
  async () => (await import('../lab/LabScreen.tsx')).LabScreen,
);
const Contest = engineScreen(
  'bots-needs-engine',
  async () => (await import('../contest/ContestScreen.tsx')).ContestScreen,
);

/** Most visits lead to a room, so its code is fetched on the first press, while the room is being made. */
function useRoomPreload(): void {
  useEffect(() => {
    // If it fails, the room's screen tries again and reports the failure.
    const start = (): void => void preload(loadRoom).catch(() => undefined);
    for (const event of ['pointerdown', 'keydown']) addEventListener(event, start, { once: true });
  }, []);
}

/** A new screen starts at its top. After Back, the browser restores the place. */
const scrollToTop: AroundNavHandler = (navigate, to, options) => {
  if (!options?.replace) rememberScroll();
  navigate(to, options);
  if (!options?.replace) scrollTo(0, 0);
};

/** If it fails to load, a later visit catches up. */
function usePlayerData(): void {
  const isNeeded = Boolean(player.value) || wasForgotten.value;
  useEffect(() => {
    if (isNeeded) import('../api/player-data.ts').catch(() => undefined);
  }, [isNeeded]);
}

/** After an upgrade, a tab that has stayed open takes the new code as it comes back to the home page. */
function UpgradeAtHome(): null {
  const [path] = useLocation();
  const hasLeft = useRef(false);
  useEffect(() => {
    let isAtHome = path === '/';
    hasLeft.current ||= !isAtHome;
    if (isAtHome && hasLeft.current)
      void isUpgraded().then((upgraded) => upgraded && isAtHome && location.reload());
    return () => (isAtHome = false);
  }, [path]);
  return null;
}

export function App(): JSX.Element {
  useRoomPreload();
  usePlayerData();
  return (
    <Router base={new URL(ROOT).pathname.slice(0, -1)} aroundNav={scrollToTop}>
      <Switch>
        <Route path="/" component={HomeScreen} />
        <Route path="/r/:id">{({ id }) => <Room key={id} />}</Route>
        <Route path="/r/:id/review">{({ id }) => <Review key={id} />}</Route>
        <Route path="/a/:id">{({ id }) => <Arena key={id} />}</Route>
        <Route path="/c/:id">{({ id }) => <Contest key={id} />}</Route>
        <Route path="/bots" component={Lab} />
        <Route path="/review" component={Review} />
        <Route path="/analysis" component={Analysis} />
        <Route path="/replay" component={Replay} />
        <Route path="/puzzles/:id?/:day?" component={Puzzles} />
        <Route path="/drill" component={Drill} />
        <Route path="/solo" component={Solo} />
        <Route path="/about" component={About} />
        <Route path="/owner" component={Owner} />
        <Route path={/^\/(me|link|leaderboard|players\/[^/]+)\/?$/}>
          <Players />
        </Route>
        <Route>
          <ErrorPage title={t('No such page')} reason={t('The link may be mistyped.')} />
        </Route>
      </Switch>
      <PlayerFeed />
      {joinedArena.value && <ArenaCall key={joinedArena.value} id={joinedArena.value} />}
      <MissingPartBanner />
      <UpgradeAtHome />
    </Router>
  );
}

/**
 * Follows the player's feed. A room or an arena needs only the challenges, though a room subscribes
 * to the rest by itself if its match is by days.
 */
function PlayerFeed(): JSX.Element | null {
  const [path] = useLocation();
  usePlayerFeed(/^\/[ra]\/[^/]+\/?$/.test(path) ? 'challenges' : 'all');
  if (!wasRemoved.value) return null;
  return (
    <Banners>
      <Banner onDismiss={() => (wasRemoved.value = false)}>
        {t('This device was removed from its player, and starts afresh.')}
      </Banner>
    </Banners>
  );
}

function MissingPartBanner(): JSX.Element | null {
  if (!isPartMissing.value) return null;
  return (
    <Banners>
      <Banner
        onRetry={() => void reloadIfReachable()}
        onDismiss={() => (isPartMissing.value = false)}
      >
        {missingPartText({ key: 'part-missing' })}
      </Banner>
    </Banners>
  );
}

import type { ComponentType, JSX } from 'preact';
import { type AroundNavHandler, Route, Router, Switch, useLocation } from 'wouter-preact';
import { canRunEngine, needsEngine } from '../../shared/life/kernel.ts';
import { usePlayerFeed, wasRemoved } from '../api/player.ts';
import { useLazy } from '../browser/lazy-loading.tsx';
import { ROOT } from '../browser/root.ts';
import { HomeScreen } from '../home/HomeScreen.tsx';
import { ErrorPage, MessagePage } from '../page/MessagePage.tsx';
import { RoomScreen } from '../room/RoomScreen.tsx';
import { Banner, Banners } from '../ui/Banner.tsx';

/** A screen that is of no use without the engine. */
function withEngine(subject: string, load: () => Promise<ComponentType>): () => JSX.Element {
  const Screen = lazy(load);
  return () => (canRunEngine() ? <Screen /> : <NoEngine subject={subject} />);
}

const Solo = withEngine(
  'Solo mode',
  async () => (await import('../solo/SoloScreen.tsx')).SoloScreen,
);
const Replay = withEngine(
  'A replay',
  async () => (await import('../replay/ReplayScreen.tsx')).ReplayScreen,
);
const Review = withEngine(
  'A review',
  async () => (await import('../review/ReviewScreen.tsx')).ReviewScreen,
);
const Puzzles = withEngine(
  'A puzzle',
  async () => (await import('../puzzles/PuzzlesScreen.tsx')).PuzzlesScreen,
);

const Arena = lazy(async () => (await import('../arena/ArenaScreen.tsx')).ArenaScreen);
const Players = lazy(async () => (await import('../players/PlayerScreens.tsx')).PlayerScreens);

/** A new screen starts at its top. After Back, the browser restores the place. */
const scrollToTop: AroundNavHandler = (navigate, to, options) => {
  navigate(to, options);
  if (!options?.replace) scrollTo(0, 0);
};

export function App(): JSX.Element {
  return (
    <Router base={new URL(ROOT).pathname.slice(0, -1)} aroundNav={scrollToTop}>
      <Switch>
        <Route path="/" component={HomeScreen} />
        <Route path="/r/:id">{({ id }) => <RoomScreen key={id} id={id} />}</Route>
        <Route path="/r/:id/review">{({ id }) => <Review key={id} />}</Route>
        <Route path="/a/:id">{({ id }) => <Arena key={id} />}</Route>
        <Route path="/review" component={Review} />
        <Route path="/replay" component={Replay} />
        <Route path="/puzzles/:id?" component={Puzzles} />
        <Route path="/solo" component={Solo} />
        <Route path={/^\/(me|link|leaderboard|players\/[^/]+)\/?$/}>
          <Players />
        </Route>
        <Route>
          <ErrorPage title="No such page" reason="The link may be mistyped." />
        </Route>
      </Switch>
      <OwnNews />
    </Router>
  );
}

/** A room or an arena has a connection already. A room asks for this one if its match is by days. */
function OwnNews(): JSX.Element | null {
  const [path] = useLocation();
  usePlayerFeed(!/^\/[ra]\/[^/]+\/?$/.test(path));
  if (!wasRemoved.value) return null;
  return (
    <Banners>
      <Banner onDismiss={() => (wasRemoved.value = false)}>
        This device was removed from its player, and starts afresh.
      </Banner>
    </Banners>
  );
}

function NoEngine({ subject }: { readonly subject: string }): JSX.Element {
  return (
    <ErrorPage
      title="WebAssembly is missing"
      reason={`${needsEngine(subject)} Matches work without it.`}
    />
  );
}

/** A screen whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<ComponentType>): ComponentType {
  return function LazyScreen(): JSX.Element {
    const Screen = useLazy(load);
    if (typeof Screen !== 'string') return <Screen />;
    return (
      <MessagePage
        quiet
        title={Screen === 'loading' ? 'Loading…' : 'This part of the page could not be loaded.'}
      >
        {Screen === 'failed' && (
          <button class="button primary" onClick={() => location.reload()}>
            Try again
          </button>
        )}
      </MessagePage>
    );
  };
}

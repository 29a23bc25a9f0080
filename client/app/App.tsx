import type { ComponentType, JSX } from 'preact';
import { type AroundNavHandler, Route, Router, Switch, useLocation } from 'wouter-preact';
import { canRunEngine, needsEngine } from '../../shared/life/kernel.ts';
import { useOwnNews, wasRemoved } from '../browser/player.ts';
import { ROOT } from '../browser/root.ts';
import { Banner, Banners } from '../match/Banner.tsx';
import { DeadEnd } from '../page/DeadEnd.tsx';
import { HomeScreen } from '../screens/home/HomeScreen.tsx';
import { RoomScreen } from '../screens/room/RoomScreen.tsx';
import { lazy } from './lazy.tsx';

/** A screen that is of no use without the engine. */
function withEngine(subject: string, load: () => Promise<ComponentType>): () => JSX.Element {
  const Screen = lazy(load);
  return () => (canRunEngine() ? <Screen /> : <NoEngine subject={subject} />);
}

const Solo = withEngine(
  'Solo mode',
  async () => (await import('../screens/solo/SoloScreen.tsx')).SoloScreen,
);
const Replay = withEngine(
  'A replay',
  async () => (await import('../screens/replay/ReplayScreen.tsx')).ReplayScreen,
);
const Review = withEngine(
  'A review',
  async () => (await import('../screens/review/ReviewScreen.tsx')).ReviewScreen,
);
const Puzzles = withEngine(
  'A puzzle',
  async () => (await import('../screens/puzzles/PuzzlesScreen.tsx')).PuzzlesScreen,
);

const Arena = lazy(async () => (await import('../screens/arena/ArenaScreen.tsx')).ArenaScreen);
const Players = lazy(
  async () => (await import('../screens/players/PlayerScreens.tsx')).PlayerScreens,
);

/** A new screen starts at its top. After Back, the browser restores the place. */
const fromTheTop: AroundNavHandler = (navigate, to, options) => {
  navigate(to, options);
  if (!options?.replace) scrollTo(0, 0);
};

export function App(): JSX.Element {
  return (
    <Router base={new URL(ROOT).pathname.slice(0, -1)} aroundNav={fromTheTop}>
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
          <DeadEnd title="No such page" reason="The link may be mistyped." />
        </Route>
      </Switch>
      <OwnNews />
    </Router>
  );
}

/** A room or an arena has a connection already. A room asks for this one if its match is by days. */
function OwnNews(): JSX.Element | null {
  const [path] = useLocation();
  useOwnNews(!/^\/[ra]\/[^/]+\/?$/.test(path));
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
    <DeadEnd
      title="WebAssembly is missing"
      reason={`${needsEngine(subject)} Matches work without it.`}
    />
  );
}

import type { ComponentType, JSX } from 'preact';
import { Route, Router, Switch } from 'wouter-preact';
import { canRunEngine, needsEngine } from '../../shared/life/kernel.ts';
import { ROOT } from '../browser/root.ts';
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

export function App(): JSX.Element {
  return (
    <Router base={new URL(ROOT).pathname.slice(0, -1)}>
      <Switch>
        <Route path="/" component={HomeScreen} />
        <Route path="/r/:id">{({ id }) => <RoomScreen key={id} id={id} />}</Route>
        <Route path="/r/:id/review">{({ id }) => <Review key={id} />}</Route>
        <Route path="/review" component={Review} />
        <Route path="/replay" component={Replay} />
        <Route path="/puzzles/:id?" component={Puzzles} />
        <Route path="/solo" component={Solo} />
        <Route>
          <DeadEnd title="No such page" reason="The link may be mistyped." />
        </Route>
      </Switch>
    </Router>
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

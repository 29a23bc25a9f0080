import type { JSX } from 'preact';
import { Route, Router, Switch } from 'wouter-preact';
import { Home } from './home/Home.tsx';
import { DeadEnd } from './parts/DeadEnd.tsx';
import { lazy } from './parts/lazy.tsx';
import { ReplayScreen } from './replay/ReplayScreen.tsx';
import { RoomScreen } from './room/RoomScreen.tsx';
import { ROOT } from './root.ts';

const Solo = lazy(async () => (await import('./solo/SoloScreen.tsx')).SoloScreen);

export function App(): JSX.Element {
  return (
    <Router base={new URL(ROOT).pathname.slice(0, -1)}>
      <Switch>
        <Route path="/" component={Home} />
        <Route path="/r/:id">{({ id }) => <RoomScreen key={id} id={id} />}</Route>
        <Route path="/replay" component={ReplayScreen} />
        <Route path="/solo">
          <Solo />
        </Route>
        <Route>
          <DeadEnd title="No such page" reason="The link may be mistyped." />
        </Route>
      </Switch>
    </Router>
  );
}

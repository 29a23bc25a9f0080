import type { JSX } from 'preact';
import { Route, Router, Switch } from 'wouter-preact';
import { Home } from './home/Home.tsx';
import { DeadEnd } from './parts/DeadEnd.tsx';
import { RoomScreen } from './room/RoomScreen.tsx';
import { ROOT } from './root.ts';

export function App(): JSX.Element {
  return (
    <Router base={new URL(ROOT).pathname.slice(0, -1)}>
      <Switch>
        <Route path="/" component={Home} />
        <Route path="/r/:id">{({ id }) => <RoomScreen key={id} id={id} />}</Route>
        <Route>
          <DeadEnd title="No such page" reason="The link may be mistyped." />
        </Route>
      </Switch>
    </Router>
  );
}

import type { JSX } from 'preact';
import { Route, Switch } from 'wouter-preact';
import { AddDevicePage } from './AddDevicePage.tsx';
import { LeaderboardPage } from './LeaderboardPage.tsx';
import { OwnPage } from './OwnPage.tsx';
import { ProfilePage } from './ProfilePage.tsx';

export function PlayerScreens(): JSX.Element {
  return (
    <Switch>
      <Route path="/me" component={OwnPage} />
      <Route path="/link" component={AddDevicePage} />
      <Route path="/leaderboard" component={LeaderboardPage} />
      <Route path="/players/:id">{({ id }) => <ProfilePage key={id} id={id} />}</Route>
    </Switch>
  );
}

import type { JSX } from 'preact';
import { Route, Switch } from 'wouter-preact';
import { LeaderboardPage } from './LeaderboardPage.tsx';
import { LinkPage } from './LinkPage.tsx';
import { OwnPage } from './OwnPage.tsx';
import { ProfilePage } from './ProfilePage.tsx';
import './players.css';

export function PlayerScreens(): JSX.Element {
  return (
    <Switch>
      <Route path="/me" component={OwnPage} />
      <Route path="/link" component={LinkPage} />
      <Route path="/leaderboard" component={LeaderboardPage} />
      <Route path="/players/:id">{({ id }) => <ProfilePage key={id} id={id} />}</Route>
    </Switch>
  );
}

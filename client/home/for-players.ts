// The parts of the home page that a first visit does not load.
export { Opponents } from './Opponents.tsx';
export { PlayerOverview } from './PlayerOverview.tsx';
export { RecentMatches } from './RecentMatches.tsx';

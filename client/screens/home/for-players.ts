// The parts of the home page that a first visit does not load.
export { Progress } from './Progress.tsx';
export { Recent } from './Recent.tsx';
export { YourSeats } from './YourSeats.tsx';

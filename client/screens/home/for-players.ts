// The parts of the home page that a first visit does not load.
export { OwnPart } from './OwnPart.tsx';
export { Recent } from './Recent.tsx';

import type { JSX } from 'preact';
import { isPaused } from '../../shared/protocol/arenas.ts';
import { minutesAndSeconds } from '../../shared/text/quantities.ts';
import { useInterval } from '../ui/hooks.ts';
import type { ArenaProps } from './session.ts';

export function TimeLeft({ session, view }: ArenaProps): JSX.Element {
  useInterval(500);
  if (view.closing) return <>Time is up</>;
  const time = minutesAndSeconds(session.msLeft(view));
  return <>{isPaused(view) ? `Paused at ${time}` : time}</>;
}

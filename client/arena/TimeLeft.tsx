import type { JSX } from 'preact';
import { isPaused } from '../../shared/protocol/arenas.ts';
import { minutesAndSeconds } from '../../shared/text/quantities.ts';
import { t } from '../../shared/text/translate.ts';
import { useInterval } from '../ui/hooks.ts';
import type { ArenaProps } from './session.ts';

export function TimeLeft({ session, view }: ArenaProps): JSX.Element {
  useInterval(500);
  if (view.closing) return <>{t('Time is up')}</>;
  const time = minutesAndSeconds(session.msLeft(view));
  return <>{isPaused(view) ? t('Paused at {time}', { time }) : time}</>;
}

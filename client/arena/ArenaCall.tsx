import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { isPaused } from '../../shared/protocol/arenas.ts';
import { t } from '../../shared/text/translate.ts';
import { playSound } from '../browser/sounds.ts';
import { dismissReminder } from '../page/MatchReminder.tsx';
import { Banner, Banners } from '../ui/Banner.tsx';
import { arenaText } from './sentences.ts';
import { useArena } from './session.ts';

/** Keeps an entrant present while they look at other pages, and calls them back to their match. */
export function ArenaCall({ id }: { readonly id: string }): JSX.Element | null {
  const session = useArena(id);
  const [dismissed, dismiss] = useState<string | null>(null);
  // The arena's own pages use the session too, and say all this themselves.
  const view = session.users.value === 1 ? session.view.value : null;
  const room = view?.you?.room ?? null;
  useEffect(() => {
    if (!room) return;
    dismissReminder(room);
    if (room !== session.lastMatch) playSound('joined');
  }, [room]);

  if (!view?.you) return null;
  const news = isPaused(view) ? `paused ${view.msLeft}` : room;
  if (news === null || news === dismissed) return null;
  return (
    <Banners>
      <Banner onDismiss={() => dismiss(news)}>
        {isPaused(view) ? (
          arenaText({ key: 'arena-paused' })
        ) : (
          <Link href={`/r/${room}`}>
            {arenaText({ key: 'match-is-on' })} <u>{t('Go to the match')}</u>
          </Link>
        )}
      </Banner>
    </Banners>
  );
}

import { Eye, UserPlus, Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { otherSide } from '../../shared/life/board.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { hostSideOf } from '../api/rooms.ts';
import { lazyComponent } from '../browser/lazy-loading.tsx';
import { muted, toggleMute } from '../browser/sounds.ts';
import { isOfflineMatch } from '../offline/ids.ts';
import { Header } from '../page/Header.tsx';
import { NotificationOffer } from '../players/Notifications.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { tRich } from '../ui/text.ts';
import { BotOffer, Invite } from './Invite.tsx';
import type { RoomProps } from './session.ts';
import { openChallengeIn } from './status.ts';

const ArenaLink = lazyComponent(async () => (await import('../arena/InRoom.tsx')).ArenaLink);

/** The windows in which board-page.css hides the panel's invite card. Keep the two in step. */
const CRAMPED = '((width < 900px) and (orientation: portrait)) or (height < 500px)';

export function RoomHeader({ session, view }: RoomProps): JSX.Element {
  const [inviting, setInviting] = useState(() => {
    const side = hostSideOf(session.arrival);
    return side !== undefined && !view.seats[otherSide(side)] && matchMedia(CRAMPED).matches;
  });
  const full = view.seats.blue !== null && view.seats.orange !== null;
  useEffect(() => {
    if (full) setInviting(false);
  }, [full]);
  const isChallenge = openChallengeIn(view) !== null;
  const mayBeAway = view.you && view.phase !== 'finished' && (view.days !== null || isChallenge);
  useShortcuts(t('Anywhere'), [[t('Sound on or off'), ['M'], toggleMute]]);

  return (
    <Header>
      {mayBeAway && <NotificationOffer />}
      {isOfflineMatch(view.id) && <span class="hint fact">{t('Offline match')}</span>}
      {view.arena && <ArenaLink arena={view.arena} room={view} />}
      {!view.arena && !isChallenge && !isOfflineMatch(view.id) && (
        <>
          {view.spectators > 0 && (
            <span class="hint fact shrinks">
              <Eye size={16} />{' '}
              {tRich(
                '{count, plural, one {# <word>watching</word>} other {# <word>watching</word>}}',
                { count: view.spectators, word: (text) => <span>{text}</span> },
              )}
            </span>
          )}
          <button
            class={full ? 'button quiet shrinks' : 'button shrinks'}
            onClick={() => setInviting(true)}
          >
            <UserPlus /> <span>{tIn('a button', 'Invite')}</span>
          </button>
        </>
      )}
      <IconButton
        icon={muted.value ? VolumeX : Volume2}
        label={muted.value ? t('Turn the sound on') : t('Mute')}
        quiet
        onClick={toggleMute}
      />
      {inviting && (
        <Dialog
          title={full ? t('Invite spectators') : t('Invite a friend')}
          onClose={() => setInviting(false)}
        >
          <div class="stack">
            <Invite view={view} />
            {view.you && <BotOffer session={session} view={view} />}
          </div>
        </Dialog>
      )}
    </Header>
  );
}

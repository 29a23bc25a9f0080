import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../shared/bots/bot.ts';
import { SIDES } from '../../shared/life/board.ts';
import { makeRoomUrl } from '../../shared/protocol/address.ts';
import type { View } from '../../shared/protocol/views.ts';
import { t } from '../../shared/text/translate.ts';
import { isLocal, useReachableRoot } from '../api/reachable-root.ts';
import { ROOT } from '../browser/root.ts';
import { LevelSelect } from '../match/LevelSelect.tsx';
import { ScanOrType } from '../page/ScanOrType.tsx';
import { dateText } from '../players/MatchLink.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import type { RoomProps } from './session.ts';

export function Invite({ view }: { readonly view: View }): JSX.Element {
  const { id, code } = view;
  const root = useReachableRoot();
  if (root === null) return <div class="invite" />;
  const link = makeRoomUrl({ root, id });
  return (
    <div class="invite stack">
      <CopyField label={t('Invite link')} text={link} />
      <ScanOrType root={root} link={link} code={code} />
      {view.phase === 'waiting' && view.expiresAt && (
        <p class="hint">
          {t('If nobody joins by {date}, the room goes.', { date: dateText(view.expiresAt) })}
        </p>
      )}
      {root !== ROOT && <p class="hint">{t('It works for anyone on your network.')}</p>}
      {isLocal(root) && (
        <p class="hint">
          {t('The server has no network address, so this link opens only on this computer.')}
        </p>
      )}
    </div>
  );
}

/** Seats a bot in the empty seat. */
export function BotOffer({ session, view }: RoomProps): JSX.Element | null {
  const [level, setLevel] = useState<Level>('easy');
  const side = SIDES.findLast((option) => !view.seats[option]);
  if (!side) return null;
  const busy = session.outbox.isSending('bot');
  const label = side === 'blue' ? t('Seat a bot as blue') : t('Seat a bot as orange');
  return (
    <div class="row" role="group" aria-label={label}>
      <LevelSelect value={level} onChange={setLevel} />
      <button
        class="button"
        aria-busy={busy}
        onClick={() => busy || void session.outbox.send({ type: 'bot', side, level })}
      >
        {view.rated ? t('Seat a bot, rated') : t('Seat a bot')}
      </button>
    </div>
  );
}

import { Bot, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../shared/bots/bot.ts';
import { otherSide, SIDES } from '../../shared/life/board.ts';
import { isUntouched } from '../../shared/match/position.ts';
import { makeStartRows, remainingSettings } from '../../shared/match/start.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { useReachableRoot } from '../api/reachable-root.ts';
import { useNewRoom } from '../api/rooms.ts';
import { SIDE_NAMES } from '../board/sentences.ts';
import { LevelSelect } from '../match/LevelSelect.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { makeFragment, type SharedPosition } from './link.ts';
import { analysisText } from './sentences.ts';

export const SIDE_OPTIONS = SIDES.map((side) => [side, SIDE_NAMES[side]] as const);

interface Props {
  readonly shared: SharedPosition;
  readonly onClose: () => void;
}

export function LinkDialog({ shared, onClose }: Props): JSX.Element {
  const root = useReachableRoot();
  return (
    <Dialog title={t('Share this position')} onClose={onClose}>
      <div class="stack">
        <p class="hint">
          {t(
            'Whoever opens this link gets the position, to analyse or to play from. It holds none of your drafts or lines.',
          )}
        </p>
        {root && (
          <CopyField
            label={t('Link to the position')}
            text={`${root}analysis${makeFragment(shared)}`}
          />
        )}
      </div>
    </Dialog>
  );
}

export function PlayDialog({ shared, onClose }: Props): JSX.Element {
  const openRoom = useNewRoom();
  const { attempt, busy, error } = useAttempt();
  const [side, setSide] = useState(shared.side);
  const [level, setLevel] = useState<Level>('medium');
  const { position } = shared;
  const settings = { ...remainingSettings(shared.settings, position), public: false };
  const room = { ...settings, start: isUntouched(position) ? null : makeStartRows(position) };
  const againstBot = { ...room, seconds: null, bots: { [otherSide(side)]: level } };
  return (
    <Dialog title={t('Play from here')} onClose={onClose}>
      <div class="stack" aria-busy={busy}>
        <p class="hint">{analysisText({ key: 'rest-of-match', ...settings })}</p>
        <div class="row">
          <span>{tIn('before a choice of side', 'You play')}</span>
          <div class="grow">
            <Segmented
              label={t('Your side')}
              options={SIDE_OPTIONS}
              value={side}
              onChange={setSide}
            />
          </div>
        </div>
        <div class="pairs">
          <button class="button primary" onClick={() => attempt(() => openRoom(againstBot, side))}>
            <Bot /> {t('Play the computer')}
          </button>
          <LevelSelect value={level} onChange={setLevel} />
        </div>
        <button class="button" onClick={() => attempt(() => openRoom(room, side))}>
          <Users /> {t('Play a friend')}
        </button>
        <ErrorLine error={error} />
      </div>
    </Dialog>
  );
}

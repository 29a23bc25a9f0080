import { Bot, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../shared/bots/bot.ts';
import { otherSide, SIDES } from '../../shared/life/board.ts';
import { isUntouched } from '../../shared/match/position.ts';
import { makeStartRows, remainingSettings } from '../../shared/match/start.ts';
import { capitalised } from '../../shared/text/words.ts';
import { useReachableRoot } from '../api/reachable-root.ts';
import { useNewRoom } from '../api/rooms.ts';
import { LevelSelect } from '../match/LevelSelect.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { makeFragment, type SharedPosition } from './link.ts';
import { analysisText } from './sentences.ts';

export const SIDE_OPTIONS = SIDES.map((side) => [side, capitalised(side)] as const);

interface Props {
  readonly shared: SharedPosition;
  readonly onClose: () => void;
}

export function LinkDialog({ shared, onClose }: Props): JSX.Element {
  const root = useReachableRoot();
  return (
    <Dialog title="Share this position" onClose={onClose}>
      <div class="stack">
        <p class="hint">
          Whoever opens this link gets the position, to analyse or to play from. It holds none of
          your drafts or lines.
        </p>
        {root && (
          <CopyField label="Link to the position" text={`${root}analysis${makeFragment(shared)}`} />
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
    <Dialog title="Play from here" onClose={onClose}>
      <div class="stack" aria-busy={busy}>
        <p class="hint">{analysisText({ key: 'rest-of-match', ...settings })}</p>
        <div class="row">
          <span>You play</span>
          <div class="grow">
            <Segmented label="Your side" options={SIDE_OPTIONS} value={side} onChange={setSide} />
          </div>
        </div>
        <div class="pairs">
          <button class="button primary" onClick={() => attempt(() => openRoom(againstBot, side))}>
            <Bot /> Play the computer
          </button>
          <LevelSelect value={level} onChange={setLevel} />
        </div>
        <button class="button" onClick={() => attempt(() => openRoom(room, side))}>
          <Users /> Play a friend
        </button>
        <ErrorLine error={error} />
      </div>
    </Dialog>
  );
}

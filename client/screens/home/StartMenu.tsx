import { Bot, Eye, Settings2, Users, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import * as z from 'zod/mini';
import { LEVELS } from '../../../shared/bots/bot.ts';
import { canRunEngine } from '../../../shared/life/kernel.ts';
import { type Mode, MODES } from '../../../shared/match/modes.ts';
import { quickMatch } from '../../browser/api.ts';
import { useNewRoom } from '../../browser/new-room.ts';
import { storageSlot } from '../../browser/storage.ts';
import { useSlow } from '../../browser/use-slow.ts';
import { LevelSelect } from '../../match/LevelSelect.tsx';
import { SeatWarning } from '../../match/SeatWarning.tsx';
import { JoinByCode } from '../../page/JoinByCode.tsx';
import { ErrorLine, useAttempt } from '../../ui/Form.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { SettingsDialog } from './SettingsDialog.tsx';

const remembered = storageSlot('choices', z.object({ mode: z.enum(MODES), level: z.enum(LEVELS) }));

const ABOUT: Record<Mode, string> = {
  duel: 'One placement, then 200 generations.',
  campaign: 'Six rounds, with secret reinforcements.',
};

/** Every way into a match. */
export function StartMenu(): JSX.Element {
  const [, navigate] = useLocation();
  const openRoom = useNewRoom();
  const { attempt, busy, error } = useAttempt();
  const slow = useSlow(busy);
  const news = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (slow || error) news.current?.scrollIntoView({ block: 'nearest' });
  }, [slow, error]);
  const [choosing, setChoosing] = useState(false);
  const [choices, setChoices] = useState(
    () => remembered.read() ?? ({ mode: 'duel', level: 'easy' } as const),
  );
  const { mode, level } = choices;
  const choose = (change: Partial<typeof choices>): void => {
    remembered.write({ ...choices, ...change });
    setChoices({ ...choices, ...change });
  };

  return (
    <section class="card start-menu" aria-label="Start a match" aria-busy={busy}>
      <Segmented
        label="Mode"
        options={MODES}
        value={mode}
        onChange={(chosen) => choose({ mode: chosen })}
      />
      <p class="hint">{ABOUT[mode]}</p>
      <SeatWarning />
      {!canRunEngine() && (
        <p class="hint">
          WebAssembly is turned off in this browser. Matches work, but the forecast, test runs,
          replays, puzzles, the lessons and solo mode need it.
        </p>
      )}
      <button
        class="button primary large"
        onClick={() => attempt(() => openRoom({ mode, seconds: null, bots: { orange: level } }))}
      >
        <Bot /> Play the computer
      </button>
      <div class="row">
        <LevelSelect value={level} onChange={(chosen) => choose({ level: chosen })} />
      </div>
      <div class="pairs">
        <button class="button" onClick={() => attempt(() => openRoom({ mode }))}>
          <Users /> Play a friend
        </button>
        <button class="button" onClick={() => setChoosing(true)}>
          <Settings2 /> Settings
        </button>
        <button
          class="button"
          title="A Campaign against a stranger"
          onClick={() => attempt(async () => navigate(`/r/${await quickMatch()}`))}
        >
          <Zap /> Quick match
        </button>
        <button
          class="button"
          onClick={() => attempt(() => openRoom({ mode, bots: { blue: level, orange: level } }))}
        >
          <Eye /> Watch bots
        </button>
      </div>
      <div ref={news} hidden={!slow && error === null}>
        {slow && (
          <p class="hint" role="status">
            Waiting for the server…
          </p>
        )}
        <ErrorLine error={error} />
      </div>
      <JoinByCode />
      {choosing && (
        <SettingsDialog mode={mode} onCreate={openRoom} onClose={() => setChoosing(false)} />
      )}
    </section>
  );
}

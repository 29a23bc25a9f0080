import { type Signal, useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight, Coins, Link2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Level } from '../../shared/bots/bot.ts';
import { type Cell, otherSide } from '../../shared/life/board.ts';
import { randomSeed } from '../../shared/life/random.ts';
import { makeTurn, placementFault, type Turn } from '../../shared/match/placement.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { BoardCanvas } from '../board/BoardCanvas.tsx';
import { Counts } from '../match/Counts.tsx';
import { LevelSelect } from '../match/LevelSelect.tsx';
import { matchScene } from '../match/scene.ts';
import { RoundCount, ScoreBar } from '../match/ScoreBar.tsx';
import { BoardPage, StatusLine } from '../page/BoardPage.tsx';
import { Header } from '../page/Header.tsx';
import { HintButton } from '../placing/ForecastBar.tsx';
import { PracticeRound } from '../practice/practice-round.ts';
import { PracticeBoard, PracticeControls } from '../practice/PracticeBoard.tsx';
import { clamp } from '../ui/clamp.ts';
import { useClosable } from '../ui/hooks.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { Lines, usePositions } from './Lines.tsx';
import { makeFragment } from './link.ts';
import { PositionEditor } from './position-editor.ts';
import { LinkDialog, PlayDialog, SIDE_OPTIONS } from './PositionDialogs.tsx';
import { saveStudy } from './saved-study.ts';
import { analysisText } from './sentences.ts';
import { SetUpTools } from './SetUpTools.tsx';
import { isOver, studyStatus } from './status.ts';
import { afterRun, draftOf, type Study, withDraft } from './study.ts';

const MODES = [...SIDE_OPTIONS, ['set-up', tIn('edit a position by hand', 'Set up')]] as const;

/** One side's draft of the next round, against the other side's. */
function startRound(study: Signal<Study>, turn: Turn): PracticeRound {
  const { placements, seed } = draftOf(study.value);
  const enemy = otherSide(turn.side);
  // Setting up may have changed the position under a draft, which then no longer counts.
  const isLegal = !placementFault(makeTurn(turn.settings, turn.position, enemy), placements[enemy]);
  const reply = isLegal ? placements[enemy] : [];
  const save = (cells: readonly Cell[]): void => {
    const both = { blue: reply, orange: reply, [turn.side]: cells };
    study.value = withDraft(study.value, { placements: both, seed });
  };
  const kept = { cells: placements[turn.side], save };
  return new PracticeRound('analysis', turn, { cells: reply, seed }, kept);
}

export function AnalysisBoard({ opened }: { readonly opened: Study }): JSX.Element {
  const study = useSignal(opened);
  const [setUp, setSetUp] = useState<PositionEditor | null>(null);
  const [dialog, setDialog] = useState<'link' | 'play' | null>(null);
  const [level, setLevel] = useState<Level>('level7');
  const { lines, line, at, side } = study.value;
  const { settings, rounds } = lines[line];
  const position = usePositions(lines[line])[at];
  const draft = draftOf(study.value);
  const turn = useMemo(
    () => makeTurn(settings, position, side),
    // A new turn begins a new round, whose forecast must follow the line and its coin.
    [position, side, line, draft.seed, setUp],
  );
  const round = useClosable(() => startRound(study, turn), turn);
  const run = round.run.value;
  const shared = { settings, position, side };

  useLayoutEffect(() => saveStudy(study.value), [study.value]);
  useLayoutEffect(() => {
    history.replaceState(history.state, '', location.pathname + makeFragment(shared));
  }, [turn]);
  useLayoutEffect(() => {
    if (run && round.end) study.value = afterRun(study.value, run);
  }, [round.end !== null]);

  const step = (by: number): void =>
    void (study.value = { ...study.value, at: clamp(at + by, 0, rounds.length) });
  useShortcuts(t('Analysis'), [
    [t('The round before'), ['['], () => step(-1)],
    [t('The next round'), [']'], () => step(1)],
  ]);
  const chooseMode = (mode: (typeof MODES)[number][0]): void => {
    if (mode === 'set-up') return setSetUp(setUp ?? new PositionEditor(study));
    setSetUp(null);
    study.value = { ...study.value, side: mode };
  };
  const reroll = (): void =>
    void (study.value = withDraft(study.value, { ...draft, seed: randomSeed(Math.random) }));

  const isDrafting = !setUp && !isOver(turn);
  const status = analysisText(
    ...(setUp || run
      ? [{ key: setUp ? 'setting-up' : 'round-running' } as const]
      : studyStatus(study.value, turn)),
  );
  const shown = setUp?.stroke.value?.position ?? position;
  const roundCount = (
    <div class="middle">
      <RoundCount round={Math.min(turn.round, settings.rounds)} settings={settings} />
    </div>
  );
  const panel = (
    <>
      {setUp && <SetUpTools editor={setUp} />}
      {isDrafting && <PracticeControls round={round} />}
      {isDrafting && !run && (
        // On a phone these are below the fold, and their answer is on the board.
        <section class="card" aria-label={t('The computer and the coin')}>
          <div class="row">
            <LevelSelect value={level} onChange={setLevel} />
            <div class="row" onClick={() => scrollTo(0, 0)}>
              <HintButton editor={round.editor} level={level}>
                {tIn('ask the computer for a move', 'Ask')}
              </HintButton>
              <button class="button stacked" onClick={reroll}>
                <Coins /> {t('Re-roll the coin')}
              </button>
            </div>
          </div>
        </section>
      )}
      <Lines study={study} />
    </>
  );
  const header = (
    <Header>
      <button class="button quiet" onClick={() => setDialog('play')}>
        {t('Play from here')}
      </button>
      <button class="button quiet shrinks" onClick={() => setDialog('link')}>
        <Link2 /> <span>{t('Share a link')}</span>
      </button>
    </Header>
  );
  return (
    <BoardPage title={t('Analysis board')} header={header} panel={panel}>
      <div class="study-bar">
        <IconButton
          icon={ChevronLeft}
          label={t('The round before')}
          disabled={at === 0}
          onClick={() => step(-1)}
        />
        <Segmented
          label={t('Draft for a side, or set up')}
          options={MODES}
          value={setUp ? 'set-up' : side}
          onChange={chooseMode}
        />
        <IconButton
          icon={ChevronRight}
          label={t('The next round')}
          disabled={at === rounds.length}
          onClick={() => step(1)}
        />
      </div>
      {isDrafting ? (
        <PracticeBoard round={round} status={status}>
          {roundCount}
        </PracticeBoard>
      ) : (
        <>
          <ScoreBar settings={settings} position={shown}>
            {roundCount}
          </ScoreBar>
          <StatusLine text={status} />
          <BoardCanvas scene={matchScene(settings, shown, null, settings.speed)} input={setUp}>
            <Counts settings={settings} generation={shown.generation} board={shown.board} />
          </BoardCanvas>
        </>
      )}
      {dialog === 'link' && <LinkDialog shared={shared} onClose={() => setDialog(null)} />}
      {dialog === 'play' && <PlayDialog shared={shared} onClose={() => setDialog(null)} />}
    </BoardPage>
  );
}

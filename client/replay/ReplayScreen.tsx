import { ArrowLeft, ChartSpline, FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { textOf } from '../../shared/formats/bytes.ts';
import { LARGEST_REPLAY, parseReplay } from '../../shared/match/replay.ts';
import { shownNames } from '../../shared/players/shown-names.ts';
import { t } from '../../shared/text/translate.ts';
import { BoardCanvas } from '../board/BoardCanvas.tsx';
import { Counts } from '../match/Counts.tsx';
import { MatchFacts } from '../match/MatchFacts.tsx';
import { NamesAndRound, ScoreBar } from '../match/ScoreBar.tsx';
import { BoardPage, StatusLine } from '../page/BoardPage.tsx';
import { Header } from '../page/Header.tsx';
import { MessagePage } from '../page/MessagePage.tsx';
import { ProjectorButton, useProjecting } from '../page/projector.tsx';
import { useTitle } from '../page/title.ts';
import { Banner, Banners } from '../ui/Banner.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { useDrop } from '../ui/hooks.ts';
import { errorText } from '../ui/text.ts';
import {
  type ExportedMatch,
  ExportedMatches,
  LARGEST_EXPORT,
  matchesInExport,
  startsLikeExport,
} from './ExportedMatches.tsx';
import { ReplayPlayback, replayScene, replayStatus } from './playback.ts';
import { ProjectorBar } from './ProjectorBar.tsx';
import { isBotsReplay, loadReplayFile, saveReplayFile } from './replay-file.ts';
import { ReplayControls } from './ReplayControls.tsx';
import { replayText } from './sentences.ts';

/** Reads only enough of a large file to tell that it is over its limit, even in UTF-16. */
async function readText(file: File): Promise<string> {
  const read = async (bytes: number): Promise<string> =>
    textOf(new Uint8Array(await file.slice(0, bytes).arrayBuffer()));
  const start = await read(2 * LARGEST_REPLAY + 4);
  return startsLikeExport(start) ? read(LARGEST_EXPORT) : start;
}

/** Restores the replay from the history entry, after a reload or Back. */
function reopen(): ReplayPlayback | null {
  try {
    return new ReplayPlayback(loadReplayFile()).follow(new URLSearchParams(location.search));
  } catch {
    return null;
  }
}

/** Plays a replay file. It needs nothing of the server. */
export function ReplayScreen(): JSX.Element {
  const [playback, setPlayback] = useState<ReplayPlayback | null>(reopen);
  const [, navigate] = useLocation();
  const [dismissed, setDismissed] = useState(false);
  const [exported, setExported] = useState<readonly ExportedMatch[] | null>(null);
  const { attempt, error } = useAttempt();
  const projecting = useProjecting(playback !== null);
  const open = (source: File | string): void =>
    attempt(async () => {
      setDismissed(false);
      const text = typeof source === 'string' ? source : await readText(source);
      const matches = matchesInExport(text);
      setExported(matches);
      if (matches) return;
      const replay = parseReplay(text);
      setPlayback(new ReplayPlayback(replay));
      saveReplayFile(replay);
    });
  useDrop(open);
  useTitle(t('Replay'));
  useEffect(() => () => playback?.close(), [playback]);

  const chooser = (
    <>
      <FileButton onFiles={([file]) => open(file)}>
        <FolderOpen /> {t('Choose a replay file')}
      </FileButton>
      {exported && (
        <ExportedMatches matches={exported} onChoose={open} onClose={() => setExported(null)} />
      )}
    </>
  );
  if (!playback) {
    return (
      <MessagePage title={t('Open a replay')}>
        <p class="hint">
          {t('Choose a file from a finished match or a tournament, or drop it here.')}
        </p>
        {chooser}
        <ErrorLine error={error} />
      </MessagePage>
    );
  }

  const { position, replay } = playback;
  const { settings } = replay;
  const names = shownNames(replay.players);
  const status = replayText(...replayStatus(playback));
  const review = (): void => {
    navigate('/review');
    saveReplayFile(replay);
  };
  const panel = (
    <>
      {isBotsReplay() && (
        <button class="button" onClick={() => history.back()}>
          <ArrowLeft /> {t('Back to the contest')}
        </button>
      )}
      {replay.rounds.length > 0 && (
        <button class="button primary" onClick={review}>
          <ChartSpline /> {t('Review the match')}
        </button>
      )}
      <ReplayControls playback={playback} />
      <MatchFacts terms={{ settings, start: replay.start ? 'position' : null }} />
      {chooser}
    </>
  );
  return (
    <>
      <BoardPage projectable title={t('Replay')} header={<Header />} panel={panel}>
        <ScoreBar settings={settings} position={position}>
          <NamesAndRound names={names} round={position.round} settings={settings} />
        </ScoreBar>
        <StatusLine text={status} />
        <BoardCanvas
          scene={replayScene(playback)}
          explain={settings.edges}
          onPress={() => playback.pause()}
          buttons={<ProjectorButton />}
        >
          <Counts settings={settings} generation={position.generation} board={position.board} />
        </BoardCanvas>
        {projecting && (
          <ProjectorBar
            settings={settings}
            generation={position.generation}
            result={playback.atEnd ? status : null}
            replay={playback}
          />
        )}
      </BoardPage>
      <Banners>
        {error && !dismissed && (
          <Banner onDismiss={() => setDismissed(true)}>{errorText(error)}</Banner>
        )}
      </Banners>
    </>
  );
}
